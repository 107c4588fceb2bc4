#include "zbuffer/picture/ink.h"

#include <string.h>

enum { ROWS_PER_SLICE = 64, FULL = 255 };

/* A thinner line could not keep an even darkness as it slides between pixels. */
static const double THINNEST_PEN = 1.4;

bool ink_fit(Task *task, Ink *ink, const Camera *camera)
{
    if (!LIST_RESIZE(task, &ink->coverage, (size_t)camera->width * (size_t)camera->height))
        return false;
    ink->width = camera->width;
    ink->height = camera->height;
    ink->pen = real_max(THINNEST_PEN, camera->pixels_per_unit);
    memset(ink->coverage.items, 0, ink->coverage.count);
    return true;
}

void ink_free(Ink *ink)
{
    LIST_FREE(&ink->coverage);
}

bool ink_clip(const Ink *ink, double margin, Vec2 *from, Vec2 *to)
{
    const Vec2 a = *from;
    const Vec2 b = *to;
    Interval part = {0, 1};
    interval_keep(&part, a.x + margin, b.x + margin);
    interval_keep(&part, a.y + margin, b.y + margin);
    interval_keep(&part, ink->width + margin - a.x, ink->width + margin - b.x);
    interval_keep(&part, ink->height + margin - a.y, ink->height + margin - b.y);
    if (part.from == 0 && part.to == 1)
        return true;
    /* The ends may be so far off that rounding leaves the cut ones outside too. */
    for (int i = 0; i < 2; i++) {
        const Vec2 end = vec2_between(a, b, i == 0 ? part.from : part.to);
        *(i == 0 ? from : to) = (Vec2){real_clamp(end.x, -margin, ink->width + margin),
                                       real_clamp(end.y, -margin, ink->height + margin)};
    }
    return part.from < part.to;
}

static void darken(atomic_uchar *pixel, unsigned char coverage)
{
    unsigned char present = atomic_load_explicit(pixel, memory_order_relaxed);
    while (present < coverage &&
           !atomic_compare_exchange_weak_explicit(pixel, &present, coverage, memory_order_relaxed,
                                                  memory_order_relaxed))
        continue;
}

/* A pixel's coverage falls from full to none as its centre passes the line's border. */
void ink_line(Ink *ink, Vec2 from, Vec2 to, double pens)
{
    const double reach = pens * ink->pen / 2 + 0.5;
    if (!ink_clip(ink, reach + 1, &from, &to))
        return;
    const double length = vec2_distance(from, to);
    const Vec2 way =
        length > 0 ? (Vec2){(to.x - from.x) / length, (to.y - from.y) / length} : (Vec2){0, 1};
    const int top = int_max(0, int_floor(real_min(from.y, to.y) - reach) + 1);
    const int bottom = int_min(ink->height - 1, int_floor(real_max(from.y, to.y) + reach));
    const double leftmost = real_max(-1, real_min(from.x, to.x) - reach);
    const double rightmost = real_min(ink->width - 1, real_max(from.x, to.x) + reach);
    const double columns_per_unit = 1 / (fabs(way.y) > 1e-9 ? way.y : 1e-9);
    const double half_row = reach * fabs(columns_per_unit);

    for (int row = top; row <= bottom; row++) {
        const double down = row - from.y;
        const double middle = from.x + down * way.x * columns_per_unit;
        const int left = int_floor(real_clamp(middle - half_row, leftmost, ink->width)) + 1;
        const int right = int_floor(real_clamp(middle + half_row, -1, rightmost));
        atomic_uchar *const pixels = ink->coverage.items + (size_t)row * (size_t)ink->width;
        for (int column = left; column <= right; column++) {
            if (atomic_load_explicit(&pixels[column], memory_order_relaxed) == FULL)
                continue;
            const Vec2 offset = {column - from.x, down};
            const double along = vec2_dot(offset, way);
            const double beyond = along - real_clamp(along, 0, length);
            const double aside = vec2_cross(way, offset);
            const double distance = sqrt(aside * aside + beyond * beyond);
            darken(&pixels[column],
                   (unsigned char)((double)FULL * real_clamp(reach - distance, 0, 1)));
        }
    }
}

void ink_stroke(Ink *ink, const Camera *camera, Stroke stroke, double pens)
{
    ink_line(ink, camera_to_pixels(camera, stroke.from), camera_to_pixels(camera, stroke.to), pens);
}

void ink_ring(Ink *ink, Vec2 centre, double radius, double pens)
{
    enum { SIDES = 32 };
    Vec2 from = {centre.x + radius, centre.y};
    for (int side = 1; side <= SIDES; side++) {
        const Angle angle = angle_of(side, SIDES);
        const Vec2 to = {centre.x + radius * angle.cosine, centre.y + radius * angle.sine};
        ink_line(ink, from, to, pens);
        from = to;
    }
}

typedef struct {
    Ink *ink;
    const Picture *picture;
    Colour colour;
    uint16_t shares[FULL + 1];
} Printing;

static void print_rows(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Printing *const job = context;
    const int width = job->ink->width;
    for (int row = (int)first; row < (int)end; row++) {
        Colour *const pixels = picture_row(job->picture, row);
        atomic_uchar *const inked = job->ink->coverage.items + (size_t)row * (size_t)width;
        for (int column = 0; column < width; column++) {
            const unsigned coverage = atomic_load_explicit(&inked[column], memory_order_relaxed);
            if (coverage > 0)
                pixels[column] = colour_mix(pixels[column], job->colour, job->shares[coverage]);
        }
        memset(inked, 0, (size_t)width);
    }
}

void ink_print(Pool *pool, Ink *ink, const Picture *picture, Colour colour)
{
    /* A screen shows half the value as much less than half the light. Mixing by coverage alone
     * would make a slanted line look like a rope; this goes half way to the square root. */
    Printing job = {.ink = ink, .picture = picture, .colour = colour};
    for (int coverage = 0; coverage <= FULL; coverage++) {
        const double bare = 1 - (double)coverage / (double)FULL;
        job.shares[coverage] = (uint16_t)(256 * (1 - (bare + sqrt(bare)) / 2));
    }
    pool_run_slices(pool, (size_t)ink->height, ROWS_PER_SLICE, print_rows, &job);
}
