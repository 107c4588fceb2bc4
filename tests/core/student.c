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
    Mistakes mistakes;
    bool is_parallel;
    double *depths;
    uint8_t *colours;
} Canvas;

static bool makes(const Canvas *canvas, Mistake mistake)
{
    return (canvas->mistakes >> mistake & 1) != 0;
}

static double e(Point a, Point b, Point p)
{
    return (b.u - a.u) * (p.v - a.v) - (b.v - a.v) * (p.u - a.u);
}

/* `weight` is 0 on the edge from `a` to `b`, and grows toward the triangle's third corner. */
static bool is_within(const Canvas *canvas, double weight, Point a, Point b, double area)
{
    if (makes(canvas, SKIPS_EDGE_PIXELS))
        return weight * fabs(area) / hypot(b.u - a.u, b.v - a.v) > 0.3;
    if (weight != 0 || makes(canvas, TAKES_NO_EDGE))
        return weight > 0;
    const double to_right = (a.v - b.v) / area;
    return makes(canvas, TAKES_EVERY_EDGE) || to_right > 0 ||
           (to_right == 0 && (b.u - a.u) / area > 0);
}

static void write_pixel(const Canvas *canvas, int column, int row, double x, unsigned facet)
{
    const size_t pixel =
        (size_t)(makes(canvas, ROWS_FROM_BOTTOM) ? canvas->height - 1 - row : row) *
            (size_t)canvas->width +
        (size_t)(makes(canvas, COLUMNS_FROM_RIGHT) ? canvas->width - 1 - column : column);
    x = makes(canvas, ROUNDS_DEPTH) ? floor(x) : x;
    const double old = canvas->depths[pixel];
    if (makes(canvas, STARTS_AT_ZERO) || (makes(canvas, SKIPS_EVERY_THIRD_FACET) && facet % 3 == 0))
        return;
    if (old != 0 && !makes(canvas, NO_TEST) && (makes(canvas, TEST_REVERSED) ? x <= old : x >= old))
        return;
    const unsigned number = facet - (makes(canvas, COUNTS_FROM_ZERO));
    canvas->depths[pixel] = x;
    canvas->colours[3 * pixel] = (uint8_t)(number / 65536);
    canvas->colours[3 * pixel + 1] = (uint8_t)(number / 256 % 256);
    canvas->colours[3 * pixel + 2] = (uint8_t)(number % 256);
}

static Point placed(const Canvas *canvas, double u, double v, double x)
{
    u += 3 * makes(canvas, MOVES_BY_PIXELS);
    v -= 2 * makes(canvas, MOVES_BY_PIXELS);
    if (makes(canvas, TRUNCATES_CORNERS))
        return (Point){floor(u), floor(v), x};
    return makes(canvas, ROUNDS_CORNERS) ? (Point){rint(u), rint(v), x} : (Point){u, v, x};
}

/* Whether the triangle holds the point, and if so its depth there. */
static bool holds(const Canvas *canvas, Point a, Point b, Point c, Point *p)
{
    const double area = e(a, b, c);
    if (area == 0 || makes(canvas, area > 0 ? DRAWS_ANTICLOCKWISE : DRAWS_CLOCKWISE))
        return false;
    if (makes(canvas, BOX_ONE_SHORT) && (floor(p->u) >= floor(fmax(a.u, fmax(b.u, c.u))) ||
                                         floor(p->v) >= floor(fmax(a.v, fmax(b.v, c.v)))))
        return false;
    const double of_a = e(b, c, *p) / area;
    const double of_b = e(c, a, *p) / area;
    const double of_c = e(a, b, *p) / area;
    if (!is_within(canvas, of_a, b, c, area) || !is_within(canvas, of_b, c, a, area) ||
        !is_within(canvas, of_c, a, b, area))
        return false;
    if (makes(canvas, MIXES_UP_WEIGHTS)) {
        const double first = a.x;
        a.x = b.x;
        b.x = c.x;
        c.x = first;
    }
    p->x = canvas->is_parallel != makes(canvas, INTERPOLATES_THE_OTHER)
               ? of_a * a.x + of_b * b.x + of_c * c.x
               : 1 / (of_a / a.x + of_b / b.x + of_c / c.x);
    return true;
}

static void fill_pixel(const Canvas *canvas, const Point *corners, int count, unsigned facet,
                       int column, int row)
{
    const double half = makes(canvas, SAMPLES_CORNERS) ? 0 : 0.5;
    const int first = makes(canvas, CUTS_OTHER_DIAGONAL);
    Point p = {column + half, row + half, 0};
    int holders = 0;
    for (int i = 1; i + 1 < count && (i == 1 || !makes(canvas, DRAWS_FIRST_TRIANGLE)); i++) {
        if (!holds(canvas, corners[first], corners[first + i], corners[(first + i + 1) % count],
                   &p))
            continue;
        holders++;
        if (count <= 4)
            write_pixel(canvas, column, row, makes(canvas, TAKES_DEPTH_COLUMN) ? corners->x : p.x,
                        facet);
    }
    if (count > 4 && holders % 2 == 1)
        write_pixel(canvas, column, row, makes(canvas, TAKES_DEPTH_COLUMN) ? corners->x : p.x,
                    facet);
}

static void fill(const Canvas *canvas, const Point *corners, int count, unsigned facet)
{
    Point low = {canvas->width, canvas->height, 0};
    Point high = {0, 0, 0};
    for (int i = 0; i < count; i++) {
        low = (Point){fmin(low.u, corners[i].u - 1), fmin(low.v, corners[i].v - 1), 0};
        high = (Point){fmax(high.u, corners[i].u + 1), fmax(high.v, corners[i].v + 1), 0};
    }
    for (int row = (int)fmax(0, low.v); row < (int)fmin(canvas->height, high.v); row++)
        for (int column = (int)fmax(0, low.u); column < (int)fmin(canvas->width, high.u); column++)
            fill_pixel(canvas, corners, count, facet, column, row);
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
    const double s = makes(canvas, FORGETS_SCALE) ? 1 : fmin(canvas->width, canvas->height) / 480;
    while (fgets(flat, sizeof flat, screen) != NULL && fgets(deep, sizeof deep, space) != NULL) {
        if (strstr(flat, "--distance") != NULL) {
            canvas->is_parallel = strstr(flat, "--projection parallel") != NULL;
            if (!makes(canvas, FORGETS_OFFSET_Z))
                middle = flag_of(flat, "--distance") * flag_of(flat, "--offset-z") /
                         flag_of(flat, "--offset-x");
        } else if (flat[0] >= '0' && count < MOST_CORNERS) {
            facet = (unsigned)column_of(flat, 1);
            corners[count++] = placed(canvas, canvas->width / 2.0 + s * column_of(flat, 3),
                                      canvas->height / 2.0 - s * (column_of(flat, 4) - middle),
                                      column_of(deep, makes(canvas, TAKES_DEPTH_COLUMN) ? 6 : 3));
        } else {
            fill(canvas, corners, count, facet);
            count = 0;
        }
    }
}

uint8_t *student_draw(int width, int height, Mistakes mistakes)
{
    const size_t count = (size_t)width * (size_t)height;
    Canvas canvas = {width,           height, mistakes, false, calloc(count, sizeof(double)),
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
