/* Drawing a band. The best use of the lanes depends on a triangle's size:
 *     tiny    a lane for each triangle, to find the few pixels that are covered at all;
 *     small   a lane for each pixel of a row, tested against the three sides;
 *     large   a lane for each pixel of a span, whose ends are worked out first.
 * Each pixel still meets its triangles in their order. The including file sets LANES and KERNEL. */
#ifndef ZBUFFER_RASTER_KERNEL_DRAW_H
#define ZBUFFER_RASTER_KERNEL_DRAW_H

#include "kernel_setup.h"
#include "projecting.h"

enum { TINY_SIDE = 4, ROWS_AT_ONCE = 64 };

/* The band's planes, and its counts so far. Lanes count down, as a true comparison is -1. */
typedef struct {
    uint32_t *facets;
    float *nearness;
    ptrdiff_t stride;
    ptrdiff_t origin; /* the index that pixel (0, 0) would have */
    Ints covered, written;
    BulkCounts counts;
} Target;

INLINE void settle_counts(Target *target)
{
    target->counts.covered -= (uint64_t)sum_of(target->covered);
    target->counts.written -= (uint64_t)sum_of(target->written);
    target->covered = target->written = ints_of(0);
}

/* Lanes past the row's end fall in the planes' padding, and are written back as they were. */
INLINE void draw_lanes(Target *target, Takes takes, ptrdiff_t index, Ints covered, Floats nearness,
                       Ints facet)
{
    const Ints rival = load(target->facets + index);
    Ints taken = covered;
    if (takes != TAKES_ALWAYS) {
        const Floats stored = (Floats)load(target->nearness + index);
        taken &= takes == TAKES_IF_NEARER
                     ? nearness > stored
                     : (nearness > stored) | ((nearness == stored) & (facet < rival));
        store(target->nearness + index, choose(taken, (Ints)nearness, (Ints)stored));
    }
    store(target->facets + index, choose(taken, facet, rival));
    target->covered += covered;
    target->written += taken;
}

/* Bit 4 r + c of a lane says whether its triangle covers the pixel in row r and column c. */
INLINE Ints cover_tiny(const Batch *batch)
{
    const int columns = signs_of(batch->width > 2) != 0 ? TINY_SIDE : 2;
    Ints at_row[3] = {batch->inside[0], batch->inside[1], batch->inside[2]};
    Ints coverage = ints_of(0);
    for (int row = 0; row < TINY_SIDE && signs_of(batch->height > row) != 0; row++) {
        Ints at[3] = {at_row[0], at_row[1], at_row[2]};
        Ints in_row = ints_of(0);
        for (int column = 0; column < columns; column++) {
            in_row |= ((at[0] | at[1] | at[2]) >= 0) & (batch->width > column) & (1 << column);
            for (int side = 0; side < 3; side++)
                at[side] += batch->per_column[side];
        }
        coverage |= (in_row & (batch->height > row)) << (TINY_SIDE * row);
        for (int side = 0; side < 3; side++)
            at_row[side] += batch->per_row[side];
    }
    return coverage;
}

INLINE void draw_tiny(Target *target, Takes takes, const Batch *batch,
                      const MeshTriangle *triangles)
{
    static const float AS_FLOAT[TINY_SIDE] = {0, 1, 2, 3};
    const Ints coverage = cover_tiny(batch);
    const Ints corner =
        batch->top * (int32_t)target->stride + batch->left + (int32_t)target->origin;
    const Floats first_row = to_floats(batch->rows_past_anchor);
    uint16_t masks[LANES];
    for (int lane = 0; lane < LANES; lane++)
        masks[lane] = (uint16_t)coverage[lane];

    /* Four triangles' bits make one word, so that one loop, and one guess at its end, serves all.
     */
    for (unsigned first = 0; first < LANES; first += 4) {
        uint64_t bits = 0;
        memcpy(&bits, masks + first, sizeof bits);
        for (; bits != 0; bits &= bits - 1) {
            const unsigned bit = (unsigned)__builtin_ctzll(bits);
            const unsigned lane = first + bit / 16;
            const unsigned row = bit / TINY_SIDE % TINY_SIDE;
            const unsigned column = bit % TINY_SIDE;
            const ptrdiff_t index = corner[lane] + row * target->stride + column;
            const uint32_t facet = triangles[lane].facet;
            target->counts.covered++;
            if (takes != TAKES_ALWAYS) {
                const float nearness =
                    batch->nearness[lane] +
                    batch->nearness_per_row[lane] * (first_row[lane] + AS_FLOAT[row]) +
                    batch->nearness_per_column[lane] * AS_FLOAT[column];
                if (takes == TAKES_IF_NEARER ? !(nearness > target->nearness[index])
                                             : !facet_wins(nearness, facet, target->nearness[index],
                                                           target->facets[index]))
                    continue;
                target->nearness[index] = nearness;
            }
            target->facets[index] = facet;
            target->counts.written++;
        }
    }
}

INLINE void draw_small(Target *target, Takes takes, const Batch *batch, int lane, uint32_t facet)
{
    const ptrdiff_t corner = target->origin + batch->top[lane] * target->stride + batch->left[lane];
    const ptrdiff_t end = batch->height[lane] * target->stride;
    const Ints per_row[3] = {ints_of(batch->per_row[0][lane]), ints_of(batch->per_row[1][lane]),
                             ints_of(batch->per_row[2][lane])};
    const Floats nearness = floats_of(batch->nearness[lane]);
    const Floats nearness_per_row = floats_of(batch->nearness_per_row[lane]);

    for (int first = 0; first < batch->width[lane]; first += LANES) {
        const Ints columns = first + LANE_NUMBERS;
        Ints at[3];
        for (int side = 0; side < 3; side++)
            at[side] = batch->inside[side][lane] +
                       difference_of_products(ints_of(batch->per_column[side][lane]), columns,
                                              ints_of(0), ints_of(0));
        /* Far enough below zero to stay there, for the lanes past the picture's edge. */
        at[0] = choose(columns < batch->width[lane], at[0], ints_of(INT32_MIN / 2));
        const Floats along_row = batch->nearness_per_column[lane] * to_floats(columns);
        Floats row = floats_of((float)batch->rows_past_anchor[lane]);
        for (ptrdiff_t offset = 0; offset < end; offset += target->stride) {
            draw_lanes(target, takes, corner + first + offset, (at[0] | at[1] | at[2]) > -1,
                       nearness + nearness_per_row * row + along_row, ints_of((int32_t)facet));
            for (int side = 0; side < 3; side++)
                at[side] += per_row[side];
            row += 1;
        }
    }
}

/* triangle_span for the rows of `box`, in doubles. A side's column is a fraction of whole numbers,
 * rounded up. Half a step is added to the numerator, which is far more than a double loses. */
INLINE void find_spans(const Triangle *triangle, Box box, int32_t *lefts, int32_t *rights)
{
    const int rows = (box.bottom - box.top + LANES - 1) / LANES * LANES;
    for (int row = 0; row < rows; row++) {
        lefts[row] = box.left;
        rights[row] = box.right;
    }
    for (int side = 0; side < 3; side++) {
        const int next = (side + 1) % 3;
        const int64_t way = triangle->y[next] > triangle->y[side] ? 1 : -1;
        const int64_t run = way * (triangle->x[next] - triangle->x[side]);
        const int64_t drop = way * (triangle->y[next] - triangle->y[side]);
        if (drop == 0)
            continue;
        const int64_t numerator =
            triangle->x[side] * drop + (box.top * SUBPIXELS - triangle->y[side]) * run;
        const double per_drop = 1 / (double)drop;
        const double start =
            ((double)(((numerator + SUBPIXELS - 1) >> SUBPIXEL_BITS) + drop) - 0.5) * per_drop;
        const double slope = (double)run * per_drop;
        for (int row = 0; row < rows; row++) {
            const int32_t column = (int32_t)real_clamp(start + row * slope, box.left, box.right);
            if (way > 0)
                rights[row] = int_min(rights[row], column);
            else
                lefts[row] = int_max(lefts[row], column);
        }
    }
}

INLINE void draw_spans(Target *target, Takes takes, const Triangle *triangle, Box box)
{
    int32_t lefts[ROWS_AT_ONCE];
    int32_t rights[ROWS_AT_ONCE];
    find_spans(triangle, box, lefts, rights);
    const Ints facet = ints_of((int32_t)triangle->facet);
    const Floats per_column = floats_of(triangle->per_column);
    for (int row = box.top; row < box.bottom; row++) {
        const int left = lefts[row - box.top];
        const int right = rights[row - box.top];
        const ptrdiff_t row_start = target->origin + row * target->stride;
        const Floats in_row =
            floats_of(triangle->nearness + triangle->per_row * (float)(row - triangle->anchor_row));
        const Ints end = ints_of(right - triangle->anchor_column);
        Ints columns = left - triangle->anchor_column + LANE_NUMBERS;
        for (int column = left; column < right; column += LANES, columns += LANES)
            draw_lanes(target, takes, row_start + column, columns < end,
                       in_row + per_column * to_floats(columns), facet);
    }
}

INLINE void draw_large(Target *target, Takes takes, const Band *band, const MeshTriangle *source)
{
    Triangle triangle;
    for (Walk walk = screen_walk_list(band->bulk->screen, source, 1, band->bulk->cull);
         screen_next(&walk, &triangle);) {
        const Box box = box_overlap(triangle.box, band->box);
        for (int top = box.top; top < box.bottom; top += ROWS_AT_ONCE)
            draw_spans(target, takes, &triangle,
                       (Box){box.left, top, box.right, int_min(top + ROWS_AT_ONCE, box.bottom)});
    }
    settle_counts(target);
}

INLINE void draw_batches(Band *band, Takes takes, const MeshTriangle *triangles, size_t count)
{
    const Planes *const planes = band->bulk->planes;
    Target target = {.facets = planes->facets.items,
                     .nearness = planes->nearness.items,
                     .stride = (ptrdiff_t)planes->stride,
                     .origin = -(planes->area.top * (ptrdiff_t)planes->stride + planes->area.left),
                     .counts = band->counts};
    MeshTriangle last_few[LANES];
    for (size_t first = 0; first < count; first += LANES) {
        const MeshTriangle *sources = triangles + first;
        if (count - first < LANES) { /* the rest are triangles of one vertex, which draw nothing */
            memset(last_few, 0, sizeof last_few);
            sources = memcpy(last_few, sources, (count - first) * sizeof *sources);
        }
        Batch batch;
        if (!set_up_batch(band, takes, sources, &batch))
            continue;
        if (batch.large == 0 && signs_of(ints_max(batch.width, batch.height) > TINY_SIDE) == 0) {
            draw_tiny(&target, takes, &batch, sources);
            continue;
        }
        for (unsigned lanes = batch.large | batch.small; lanes != 0; lanes &= lanes - 1) {
            const int lane = __builtin_ctz(lanes);
            if ((batch.small >> lane & 1) != 0)
                draw_small(&target, takes, &batch, lane, sources[lane].facet);
            else
                draw_large(&target, takes, band, &sources[lane]);
        }
    }
    settle_counts(&target);
    band->counts = target.counts;
}

/* Each call is compiled for its one rule. */
static void draw(Band *band, const MeshTriangle *triangles, size_t count)
{
    if (band->takes == TAKES_ALWAYS)
        draw_batches(band, TAKES_ALWAYS, triangles, count);
    else if (band->takes == TAKES_IF_NEARER)
        draw_batches(band, TAKES_IF_NEARER, triangles, count);
    else
        draw_batches(band, TAKES_IF_NEARER_OR_LOWER, triangles, count);
}

const Kernel KERNEL = {.project = project_vertices, .draw = draw};

#endif
