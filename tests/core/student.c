#include "student.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 1024, MOST_CORNERS = 16 };

typedef struct {
    double u, v, x;
} Point;

typedef struct {
    int width, height;
    Mistake mistake;
    bool is_parallel;
    double *depths;
    uint8_t *colours;
} Canvas;

static double e(Point a, Point b, Point p)
{
    return (b.u - a.u) * (p.v - a.v) - (b.v - a.v) * (p.u - a.u);
}

/* `weight` is 0 on the edge from `a` to `b`, and grows toward the triangle's third corner. */
static bool is_within(const Canvas *canvas, double weight, Point a, Point b, double area)
{
    if (canvas->mistake == SKIPS_EDGE_PIXELS)
        return weight * fabs(area) / hypot(b.u - a.u, b.v - a.v) > 0.3;
    if (weight != 0 || canvas->mistake == TAKES_NO_EDGE)
        return weight > 0;
    const double to_right = (a.v - b.v) / area;
    return canvas->mistake == TAKES_EVERY_EDGE || to_right > 0 ||
           (to_right == 0 && (b.u - a.u) / area > 0);
}

static void write_pixel(const Canvas *canvas, int column, int row, double x, unsigned facet)
{
    const Mistake mistake = canvas->mistake;
    const size_t pixel =
        (size_t)(mistake == ROWS_FROM_BOTTOM ? canvas->height - 1 - row : row) *
            (size_t)canvas->width +
        (size_t)(mistake == COLUMNS_FROM_RIGHT ? canvas->width - 1 - column : column);
    x = mistake == ROUNDS_DEPTH ? floor(x) : x;
    const double old = canvas->depths[pixel];
    if (old != 0 && mistake != NO_TEST && (mistake == TEST_REVERSED ? x <= old : x >= old))
        return;
    const unsigned number = facet - (mistake == COUNTS_FROM_ZERO);
    canvas->depths[pixel] = x;
    canvas->colours[3 * pixel] = (uint8_t)(number / 65536);
    canvas->colours[3 * pixel + 1] = (uint8_t)(number / 256 % 256);
    canvas->colours[3 * pixel + 2] = (uint8_t)(number % 256);
}

static Point placed(const Canvas *canvas, double u, double v, double x)
{
    return canvas->mistake == ROUNDS_CORNERS ? (Point){rint(u), rint(v), x} : (Point){u, v, x};
}

static void fill(const Canvas *canvas, Point a, Point b, Point c, unsigned facet)
{
    const double area = e(a, b, c);
    const double half = canvas->mistake == SAMPLES_CORNERS ? 0 : 0.5;
    const int left = (int)fmax(0, fmin(a.u, fmin(b.u, c.u)) - 1);
    const int right = (int)fmin(canvas->width, fmax(a.u, fmax(b.u, c.u)) + 1);
    const int bottom = (int)fmin(canvas->height, fmax(a.v, fmax(b.v, c.v)) + 1);
    for (int row = (int)fmax(0, fmin(a.v, fmin(b.v, c.v)) - 1); area != 0 && row < bottom; row++) {
        for (int column = left; column < right; column++) {
            const Point p = {column + half, row + half, 0};
            const double of_a = e(b, c, p) / area;
            const double of_b = e(c, a, p) / area;
            const double of_c = e(a, b, p) / area;
            if (is_within(canvas, of_a, b, c, area) && is_within(canvas, of_b, c, a, area) &&
                is_within(canvas, of_c, a, b, area))
                write_pixel(canvas, column, row,
                            canvas->is_parallel || canvas->mistake == INTERPOLATES_DEPTH
                                ? of_a * a.x + of_b * b.x + of_c * c.x
                                : 1 / (of_a / a.x + of_b / b.x + of_c / c.x),
                            facet);
        }
    }
}

static double flag_of(const char *command, const char *flag)
{
    return strtod(strstr(command, flag) + strlen(flag), NULL);
}

static double column_of(const char *line, int index)
{
    for (; index > 0; index--)
        line = strchr(line, '\t') + 1;
    return strtod(line, NULL);
}

static void draw_files(Canvas *canvas, FILE *screen, FILE *space)
{
    char flat[LONGEST_LINE];
    char deep[LONGEST_LINE];
    Point corners[MOST_CORNERS];
    int count = 0;
    unsigned facet = 0;
    double middle = 0;
    const double s = fmin(canvas->width, canvas->height) / 480;
    while (fgets(flat, sizeof flat, screen) != NULL && fgets(deep, sizeof deep, space) != NULL) {
        if (strstr(flat, "--distance") != NULL) {
            canvas->is_parallel = strstr(flat, "--projection parallel") != NULL;
            if (canvas->mistake != FORGETS_OFFSET_Z)
                middle = flag_of(flat, "--distance") * flag_of(flat, "--offset-z") /
                         flag_of(flat, "--offset-x");
        } else if (flat[0] >= '0' && count < MOST_CORNERS) {
            facet = (unsigned)column_of(flat, 1);
            corners[count++] = placed(canvas, canvas->width / 2.0 + s * column_of(flat, 3),
                                      canvas->height / 2.0 - s * (column_of(flat, 4) - middle),
                                      column_of(deep, 3));
        } else {
            const int first = canvas->mistake == CUTS_OTHER_DIAGONAL;
            for (int i = 1; i + 1 < count && (i == 1 || canvas->mistake != DRAWS_FIRST_TRIANGLE);
                 i++)
                fill(canvas, corners[first], corners[first + i], corners[(first + i + 1) % count],
                     facet);
            count = 0;
        }
    }
}

uint8_t *student_draw(int width, int height, Mistake mistake)
{
    const size_t count = (size_t)width * (size_t)height;
    Canvas canvas = {width,           height, mistake, false, calloc(count, sizeof(double)),
                     calloc(count, 3)};
    FILE *const screen = fopen("Stirikotniki2D.txt", "rb");
    FILE *const space = fopen("Stirikotniki3D.txt", "rb");
    if (screen == NULL || space == NULL || canvas.depths == NULL || canvas.colours == NULL)
        abort();
    draw_files(&canvas, screen, space);
    (void)fclose(screen);
    (void)fclose(space);
    free(canvas.depths);
    return canvas.colours;
}
