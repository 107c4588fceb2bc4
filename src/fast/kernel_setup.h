/* triangle.c and primitive.c for a batch of primitives, one in each lane. The arithmetic on floats
 * is the same, operation for operation, so the results are too. */
#ifndef ZBUFFER_FAST_KERNEL_SETUP_H
#define ZBUFFER_FAST_KERNEL_SETUP_H

#include "kernel.h"
#include "lanes.h"

_Static_assert(LARGE_PRIMITIVE + SUBPIXELS <= INT16_MAX, "products of coordinates fit 32 bits");

enum { SIDES = PRIMITIVE_CORNERS };

/* Unrolled, so that what belongs to each side stays in registers.
 * NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is declared */
#define EACH_SIDE(side) _Pragma("GCC unroll 4") for (int side = 0; (side) < SIDES; (side)++)

typedef struct {
    Ints x[SIDES], y[SIDES];
    Floats nearness[SIDES];
} Corners;

/* Rows and columns count from each primitive's anchor, the top left pixel of its box. */
typedef struct {
    unsigned large, small; /* lanes that need the plain setup, and lanes that are set up here */
    bool is_tiny;          /* all lie within TINY_SIDE pixels of their anchors */
    Ints anchor;           /* its index in the band's framebuffer */
    Ints width, first_row, end_row; /* within this band; no width if not small */

    /* For each side, a function that is negative outside: its value at the anchor, and its change
     * from one column and one row to the next. A side of no length has 0 for all three. */
    Ints inside[SIDES], per_column[SIDES], per_row[SIDES];

    Floats nearness, nearness_per_column, nearness_per_row;
} Batch;

/* The screen's vertices have a spare one at the end, for the fourth word that is read here. */
INLINE Corners gather_corners(const ScreenVertex *vertices, const Quad quads[LANES])
{
    Corners corners;
    EACH_SIDE (corner) {
        const void *rows[LANES];
#pragma GCC unroll 8
        for (size_t lane = 0; lane < LANES; lane++)
            rows[lane] = &vertices[quads[lane][corner]];
        read_ahead(rows[0], 1);
        const Columns columns = load_columns(rows);
        corners.x[corner] = columns.first;
        corners.y[corner] = columns.second;
        corners.nearness[corner] = (Floats)columns.third;
    }
    return corners;
}

INLINE Ints pixels_from(Ints subpixels)
{
    return (subpixels + (SUBPIXELS - 1)) >> SUBPIXEL_BITS;
}

INLINE Ints least_of(const Ints values[SIDES])
{
    return ints_min(ints_min(values[0], values[1]), ints_min(values[2], values[3]));
}

INLINE Ints greatest_of(const Ints values[SIDES])
{
    return ints_max(ints_max(values[0], values[1]), ints_max(values[2], values[3]));
}

/* The corners are measured from the anchor. */
INLINE void fit_planes(Batch *batch, const Corners *corners, Ints double_area)
{
    const Ints *const x = corners->x;
    const Ints *const y = corners->y;
    const Floats *const nearness = corners->nearness;
    const Floats rise1 = nearness[2] - nearness[0];
    const Floats rise2 = nearness[3] - nearness[1];
    const Floats per_area = (float)SUBPIXELS / to_floats(double_area);
    const Floats per_column =
        (rise1 * to_floats(y[3] - y[1]) - rise2 * to_floats(y[2] - y[0])) * per_area;
    const Floats per_row =
        (rise2 * to_floats(x[2] - x[0]) - rise1 * to_floats(x[3] - x[1])) * per_area;
    const Floats sum = (nearness[0] + nearness[1]) + (nearness[2] + nearness[3]);
    const Floats to_anchors = per_column * to_floats(x[0] + x[1] + x[2] + x[3]) +
                              per_row * to_floats(y[0] + y[1] + y[2] + y[3]);
    const Floats steepness =
        (Floats)((Ints)per_column & INT32_MAX) + (Floats)((Ints)per_row & INT32_MAX);
    const Floats bias =
        (Floats)((Ints)(steepness * (0.5F / (float)SUBPIXELS)) | (double_area & INT32_MIN));
    batch->nearness = (sum - to_anchors * (1.0F / (float)SUBPIXELS)) * 0.25F + bias;
    batch->nearness_per_column = per_column;
    batch->nearness_per_row = per_row;
}

/* A side's function is twice the area between it and the pixel; together they make twice the
 * primitive's. It changes by whole multiples of SUBPIXELS between pixels, so it can be divided by
 * that, rounding down, and keep its sign at every pixel. Returns the doubled area. */
INLINE Ints fit_sides(Batch *batch, const Ints x[SIDES], const Ints y[SIDES], Ints *is_dented)
{
    Ints inward[SIDES];
    EACH_SIDE (side)
        inward[side] =
            cross_product(x[side], y[side], x[(side + 1) % SIDES], y[(side + 1) % SIDES]);
    const Ints first_two = wrapping_sum(inward[0], inward[1]);
    const Ints double_area = wrapping_sum(first_two, wrapping_sum(inward[2], inward[3]));
    EACH_SIDE (side) {
        const int next = (side + 1) % SIDES;
        const Ints per_row = with_sign_of(x[next] - x[side], double_area);
        const Ints per_column = with_sign_of(y[side] - y[next], double_area);
        const Ints is_bottom_or_right = (per_column + (per_row >> 31)) >> 31;
        batch->inside[side] =
            wrapping_sum(with_sign_of(inward[side], double_area), is_bottom_or_right) >>
            SUBPIXEL_BITS;
        batch->per_column[side] = per_column;
        batch->per_row[side] = per_row;
    }
    /* Each diagonal of a convex primitive cuts off between none and all of its area. */
    const Ints halves[2] = {
        wrapping_sum(first_two, cross_product(x[2], y[2], x[0], y[0])),
        wrapping_sum(wrapping_sum(inward[3], inward[0]), cross_product(x[1], y[1], x[3], y[3]))};
    *is_dented = (ints_min(halves[0], halves[1]) < ints_min(double_area, ints_of(0))) |
                 (ints_max(halves[0], halves[1]) > ints_max(double_area, ints_of(0)));
    return double_area;
}

INLINE void set_up_batch(const Band *band, DepthFunction depth_function,
                         const Primitives *primitives, size_t first, Batch *batch)
{
    Corners corners =
        gather_corners(band->bulk->screen->vertices.items, primitives->vertices + first);
    const Ints low_x = least_of(corners.x);
    const Ints low_y = least_of(corners.y);
    const Ints high_x = greatest_of(corners.x);
    const Ints high_y = greatest_of(corners.y);

    const Ints left = ints_max(pixels_from(low_x), ints_of(0));
    const Ints top = ints_max(pixels_from(low_y), ints_of(0));
    const Ints width = ints_min(pixels_from(high_x), ints_of(band->box.right)) - left;
    const Ints first_row = ints_max(band->box.top - top, ints_of(0));
    const Ints end_row = ints_min(pixels_from(high_y), ints_of(band->box.bottom)) - top;
    const Ints needs_clipping = low_x == NEEDS_CLIPPING;
    const Ints matters = needs_clipping | ((width > 0) & (end_row > first_row));
    const Ints extent = ints_max(high_x - low_x, high_y - low_y);
    Ints is_large = needs_clipping | (extent > LARGE_PRIMITIVE);
    if (primitives->sharing != 0)
        is_large |= (ints_of((uint8_t)(primitives->sharing >> first)) >> LANE_NUMBERS & 1) != 0;
    batch->large = signs_of(matters & is_large);
    batch->small = 0;
    batch->is_tiny = false;
    if (signs_of(matters & ~is_large) == 0)
        return;

    EACH_SIDE (corner) {
        corners.x[corner] -= left * SUBPIXELS;
        corners.y[corner] -= top * SUBPIXELS;
    }
    Ints is_dented;
    const Ints double_area = fit_sides(batch, corners.x, corners.y, &is_dented);
    const Ints is_dropped = band->bulk->cull ? double_area < 1 : double_area == 0;
    const Ints is_small = matters & ~(is_large | is_dented | is_dropped);
    const Ints is_past_tiny =
        ints_max(ints_max(width, end_row), extent >> SUBPIXEL_BITS) > TINY_SIDE;
    batch->large |= signs_of(matters & is_dented);
    batch->small = signs_of(is_small);
    batch->is_tiny = (batch->large | signs_of(is_small & is_past_tiny)) == 0;
    batch->anchor = (top - band->box.top) * band->stride + left - band->box.left;
    batch->width = width & is_small;
    batch->first_row = first_row & is_small;
    batch->end_row = end_row & is_small;
    if (has_nearness(depth_function))
        fit_planes(batch, &corners, double_area);
}

#endif
