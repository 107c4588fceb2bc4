/* Which pixels primitives cover. The best use of the lanes depends on their size:
 *     tiny    a lane for each primitive, and a bit for each pixel;
 *     small   a lane for each primitive, and a span for each row;
 *     large   one primitive at a time, and a lane for each row. */
#ifndef ZBUFFER_FAST_KERNEL_COVER_H
#define ZBUFFER_FAST_KERNEL_COVER_H

#include "kernel_setup.h"

enum { SMALL_SIDE = LARGE_PRIMITIVE / SUBPIXELS + 1, NARROW_SIDE = 16 };

/* Asks for pixels that the next stage will want. A batch's last primitive stands for them all. */
INLINE void fetch_pixels(const Band *band, DepthFunction depth_function, ptrdiff_t index)
{
    __builtin_prefetch((const void *)((uintptr_t)band->facets + (size_t)index * sizeof(uint32_t)));
    if (has_nearness(depth_function))
        __builtin_prefetch(
            (const void *)((uintptr_t)band->nearness + (size_t)index * sizeof(float)));
}

typedef struct {
    uint16_t bits[LANES]; /* bit 4 c + r: the primitive covers the pixel in column c and row r */
    Floats nearness[TINY_PIXELS];
} TinyCover;

/* The sides' functions fit 16 bits here, so each lane does two columns at once. */
INLINE void cover_tiny(const Band *band, const Batch *batch, DepthFunction depth_function,
                       TinyCover *cover)
{
#pragma GCC unroll 4
    for (int row = 0; row < TINY_SIDE; row++)
        fetch_pixels(band, depth_function,
                     batch->anchor[LANES - 1] + (ptrdiff_t)row * band->stride);
    Shorts per_row[SIDES];
    EACH_SIDE (side)
        per_row[side] = paired(batch->per_row[side], batch->per_row[side]);
    Floats in_row[TINY_SIDE];
#pragma GCC unroll 4
    for (int row = 0; row < TINY_SIDE; row++)
        in_row[row] =
            row == 0 ? batch->nearness : batch->nearness + batch->nearness_per_row * (float)row;

    Ints covered = ints_of(0);
#pragma GCC unroll 2
    for (int column = 0; column < TINY_SIDE; column += 2) {
        if (column > 0 && signs_of(batch->width > column) == 0)
            break;
        Shorts at[SIDES];
        EACH_SIDE (side) {
            const Ints first = wrapping_sum(batch->inside[side], batch->per_column[side] * column);
            at[side] = paired(first, wrapping_sum(first, batch->per_column[side]));
        }
        Shorts inside = {0};
#pragma GCC unroll 4
        for (int row = 0; row < TINY_SIDE; row++) {
            inside = inside >> 1 | (~(at[0] | at[1] | at[2] | at[3]) & 0x8000);
            EACH_SIDE (side)
                at[side] += per_row[side];
            for (int c = column; c < column + 2 && has_nearness(depth_function); c++)
                cover->nearness[TINY_SIDE * c + row] =
                    c == 0 ? in_row[row] : in_row[row] + batch->nearness_per_column * (float)c;
        }
        covered |= (Ints)(((Wrapping)inside >> 12 | (Wrapping)inside >> 24) & 0xFF)
                   << TINY_SIDE * column;
    }
    const Ints rows = (1 << batch->end_row) - (1 << batch->first_row);
    const Ints in_band = (Ints)((Shorts)rows * 0x1111);
    store_shorts(cover->bits, covered & in_band & ((1 << batch->width * TINY_SIDE) - 1));
}

/* One row of each primitive in a batch, from its `first_row` on. */
typedef struct {
    Ints index; /* of the span's first pixel in the band's framebuffer */
    Ints left, width;
    Ints narrow_span; /* where in NARROW_SPANS */
    Floats nearness;  /* in the anchor's column */
} SmallRow;

typedef struct {
    SmallRow rows[SMALL_SIDE];
    ptrdiff_t row_count;
    uint64_t pixel_count;
    unsigned narrow; /* the lanes whose every span fits one vector, and is in NARROW_SPANS */
} SmallCover;

/* A side's function is a whole number, so it crosses -1/2 between the last pixel on one hand and
 * the first on the other, and never nearer to either than a float can tell. */
INLINE void cover_small(const Band *band, const Batch *batch, DepthFunction depth_function,
                        SmallCover *cover)
{
    cover->row_count = 0;
    cover->pixel_count = 0;
    cover->narrow = 0;
    if (batch->small == 0)
        return;
    Floats left_crossing[SIDES]; /* NaN for a side that is not a left one, and so on */
    Floats right_crossing[SIDES];
    Floats slope[SIDES];
    EACH_SIDE (side) {
        const Floats columns_per_unit = -1.0F / to_floats(batch->per_column[side]);
        const Floats crossing = (to_floats(batch->inside[side]) + 0.5F) * columns_per_unit + 1;
        left_crossing[side] = nan_where(crossing, (batch->per_column[side] - 1) >> 31);
        right_crossing[side] = nan_where(crossing, ~batch->per_column[side] >> 31);
        slope[side] = to_floats(batch->per_row[side]) * columns_per_unit;
    }
    const Floats width = to_floats(batch->width);
    const Floats end_row = to_floats(batch->end_row);
    Ints covered = ints_of(0);
    Ints widest = ints_of(0);
    Ints row_start = batch->anchor + batch->first_row * band->stride;
    Floats row = to_floats(batch->first_row);
    SmallRow *out = cover->rows;
    for (Ints is_live; signs_of(is_live = row < end_row) != 0; out++) {
        Floats left = floats_of(0);
        Floats right = width;
        EACH_SIDE (side) {
            left = floats_max(left_crossing[side] + slope[side] * row, left);
            right = floats_min(right_crossing[side] + slope[side] * row, right);
        }
        left = floats_min(left, width);
        out->left = truncated(left);
        out->width = (truncated(floats_max(right, left)) - out->left) & is_live;
        out->index = wrapping_sum(row_start, out->left) & is_live;
        out->narrow_span = (out->width * NARROW_SIDE + out->left) * 8;
        if (has_nearness(depth_function))
            out->nearness = batch->nearness + batch->nearness_per_row * row;

        fetch_pixels(band, depth_function, out->index[LANES - 1]);
        covered += out->width;
        widest = ints_max(widest, out->width);
        row_start = wrapping_sum(row_start, ints_of(band->stride));
        row += 1;
    }
    cover->row_count = out - cover->rows;
    cover->pixel_count = (uint64_t)sum_of(covered);
    cover->narrow = batch->small & ~signs_of((widest > LANES) | (batch->width >= NARROW_SIDE));
}

/* triangle_span for the rows of `box`, in doubles. A side's column is a fraction of whole numbers,
 * rounded up. Half a step is added to the numerator, which is far more than a double loses. */
INLINE void find_large_spans(const Large *large, Box box, int32_t *lefts, int32_t *rights)
{
    const int rows = (box.bottom - box.top + LANES - 1) / LANES * LANES;
    for (int row = 0; row < rows; row++) {
        lefts[row] = box.left;
        rights[row] = box.right;
    }
    for (int side = 0; side < SIDES; side++) {
        const int next = (side + 1) % SIDES;
        const int64_t way = large->y[next] > large->y[side] ? 1 : -1;
        const int64_t run = way * (large->x[next] - large->x[side]);
        const int64_t drop = way * (large->y[next] - large->y[side]);
        if (drop == 0)
            continue;
        const int64_t numerator =
            large->x[side] * drop + (box.top * SUBPIXELS - large->y[side]) * run;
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

#endif
