#include "zbuffer/drawing/ink.h"

#include <string.h>

enum { ROWS_PER_SLICE = 64, FULL = 255 };

bool ink_fit(Task *task, Ink *ink, const Picture *picture)
{
    if (!LIST_RESIZE(task, &ink->coverage, (size_t)picture->width * (size_t)picture->height))
        return false;
    ink->width = picture->width;
    ink->height = picture->height;
    memset(ink->coverage.items, 0, ink->coverage.count);
    return true;
}

void ink_free(Ink *ink)
{
    LIST_FREE(&ink->coverage);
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
void ink_line(Ink *ink, Vec2 from, Vec2 to, double width)
{
    const double reach = width / 2 + 0.5;
    if (!clip_to_picture(ink->width, ink->height, reach + 1, &from, &to))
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

typedef struct {
    Ink *ink;
    const Picture *picture;
    Box box;
    Colour colour;
    uint16_t shares[FULL + 1];
} Printing;

static void print_rows(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Printing *const job = context;
    const Box box = job->box;
    const int width = box.right - box.left;
    for (int row = box.top + (int)first; row < box.top + (int)end; row++) {
        Colour *const pixels = picture_row(job->picture, row) + box.left;
        atomic_uchar *const inked =
            job->ink->coverage.items + (size_t)row * (size_t)job->ink->width + box.left;
        for (int column = 0; column < width; column++) {
            const unsigned coverage = atomic_load_explicit(&inked[column], memory_order_relaxed);
            if (coverage > 0)
                pixels[column] = colour_mix(pixels[column], job->colour, job->shares[coverage]);
        }
        memset(inked, 0, (size_t)width);
    }
}

void ink_print(Pool *pool, Ink *ink, const Picture *picture, Box within, Paint paint)
{
    /* A screen shows half the value as much less than half the light. Mixing by coverage alone
     * would make a slanted line look like a rope; this goes half way to the square root. */
    Printing job = {.ink = ink,
                    .picture = picture,
                    .box = box_overlap(within, picture_box(picture)),
                    .colour = paint.colour};
    if (box_is_empty(job.box))
        return;
    for (int coverage = 0; coverage <= FULL; coverage++) {
        const double bare = 1 - (double)coverage / (double)FULL;
        job.shares[coverage] = (uint16_t)(paint.opacity * (1 - (bare + sqrt(bare)) / 2));
    }
    pool_run_slices(pool, (size_t)(job.box.bottom - job.box.top), ROWS_PER_SLICE, print_rows, &job);
}
