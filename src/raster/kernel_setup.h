/* triangle_make for a batch of triangles, one in each lane. The arithmetic on floats is the same,
 * operation for operation, so the results are too. */
#ifndef ZBUFFER_RASTER_KERNEL_SETUP_H
#define ZBUFFER_RASTER_KERNEL_SETUP_H

#include "kernel.h"
#include "lanes.h"

_Static_assert(LARGE_TRIANGLE + SUBPIXELS <= INT16_MAX, "products of coordinates fit 32 bits");

typedef struct {
    Ints x[3], y[3];
    Floats nearness[3];
} Corners;

/* Rows and columns count from each triangle's anchor, the top left pixel of its box. */
typedef struct {
    unsigned large, small; /* lanes that need the plain setup, and lanes that are set up here */
    bool is_tiny;          /* all lie within TINY_SIDE pixels of their anchors */
    Ints anchor;           /* its index in the band's planes */
    Ints width, first_row, end_row; /* within this band; no width if not small */

    /* For each side, a function that is negative outside: its value at the anchor, and its change
     * from one column and one row to the next. */
    Ints inside[3], per_column[3], per_row[3];

    Floats nearness, nearness_per_column, nearness_per_row;
} Batch;

/* The screen's vertices have a spare one at the end, for the fourth word that is read here. */
INLINE Corners gather_corners(const ScreenVertex *vertices, const MeshTriangle *triangles)
{
    Corners corners;
#pragma GCC unroll 3
    for (int corner = 0; corner < 3; corner++) {
        const void *rows[LANES];
#pragma GCC unroll 8
        for (int lane = 0; lane < LANES; lane++)
            rows[lane] = &vertices[triangles[lane].vertex[corner]];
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

/* The corners are measured from the anchor. */
INLINE void fit_planes(Batch *batch, const Corners *corners, Ints double_area)
{
    const Floats x0 = to_floats(corners->x[0]);
    const Floats y0 = to_floats(corners->y[0]);
    const Floats x1 = to_floats(corners->x[1]) - x0;
    const Floats y1 = to_floats(corners->y[1]) - y0;
    const Floats x2 = to_floats(corners->x[2]) - x0;
    const Floats y2 = to_floats(corners->y[2]) - y0;
    const Floats rise1 = corners->nearness[1] - corners->nearness[0];
    const Floats rise2 = corners->nearness[2] - corners->nearness[0];
    const Floats per_area = (float)SUBPIXELS / to_floats(double_area);
    const Floats per_column = (rise1 * y2 - rise2 * y1) * per_area;
    const Floats per_row = (rise2 * x1 - rise1 * x2) * per_area;
    batch->nearness = corners->nearness[0] - (per_column * x0 + per_row * y0) * (1.0F / SUBPIXELS);
    batch->nearness_per_column = per_column;
    batch->nearness_per_row = per_row;
}

/* A side's function is twice the area between it and the pixel; the three add up to twice the
 * triangle's. It changes by whole multiples of SUBPIXELS between pixels, so it can be divided by
 * that, rounding down, and keep its sign at every pixel. Returns the doubled area. */
INLINE Ints fit_sides(Batch *batch, const Ints x[3], const Ints y[3])
{
    const Ints inward[3] = {cross_product(x[0], y[0], x[1], y[1]),
                            cross_product(x[1], y[1], x[2], y[2]),
                            cross_product(x[2], y[2], x[0], y[0])};
    const Ints double_area = wrapping_sum(inward[0], wrapping_sum(inward[1], inward[2]));
#pragma GCC unroll 3
    for (int side = 0; side < 3; side++) {
        const int next = (side + 1) % 3;
        const Ints per_row = with_sign_of(x[next] - x[side], double_area);
        const Ints per_column = with_sign_of(y[side] - y[next], double_area);
        const Ints is_bottom_or_right = per_column - (per_row > 0) < 1;
        batch->inside[side] =
            wrapping_sum(with_sign_of(inward[side], double_area), is_bottom_or_right) >>
            SUBPIXEL_BITS;
        batch->per_column[side] = per_column;
        batch->per_row[side] = per_row;
    }
    return double_area;
}

INLINE void set_up_batch(const Band *band, Takes takes, const MeshTriangle *triangles, Batch *batch)
{
    read_ahead(triangles, LANES * sizeof *triangles);
    Corners corners = gather_corners(band->bulk->screen->vertices.items, triangles);
    Ints *const x = corners.x;
    Ints *const y = corners.y;
    const Ints low_x = ints_min(x[0], ints_min(x[1], x[2]));
    const Ints low_y = ints_min(y[0], ints_min(y[1], y[2]));
    const Ints high_x = ints_max(x[0], ints_max(x[1], x[2]));
    const Ints high_y = ints_max(y[0], ints_max(y[1], y[2]));

    const Ints left = ints_max(pixels_from(low_x), ints_of(0));
    const Ints top = ints_max(pixels_from(low_y), ints_of(0));
    const Ints width = ints_min(pixels_from(high_x), ints_of(band->box.right)) - left;
    const Ints first_row = ints_max(band->box.top - top, ints_of(0));
    const Ints end_row = ints_min(pixels_from(high_y), ints_of(band->box.bottom)) - top;
    const Ints needs_clipping = low_x == NEEDS_CLIPPING;
    const Ints matters = needs_clipping | ((width > 0) & (end_row > first_row));
    const Ints extent = ints_max(high_x - low_x, high_y - low_y);
    const Ints is_large = needs_clipping | (extent > LARGE_TRIANGLE);
    batch->large = signs_of(matters & is_large);
    batch->small = 0;
    batch->is_tiny = false;
    if (signs_of(matters & ~is_large) == 0)
        return;

#pragma GCC unroll 3
    for (int corner = 0; corner < 3; corner++) {
        x[corner] -= left * SUBPIXELS;
        y[corner] -= top * SUBPIXELS;
    }
    const Ints double_area = fit_sides(batch, x, y);
    const Ints is_dropped = band->bulk->cull ? double_area < 1 : double_area == 0;
    const Ints is_small = matters & ~(is_large | is_dropped);
    batch->small = signs_of(is_small);
    batch->is_tiny =
        (batch->large | signs_of(is_small & (ints_max(ints_max(width, end_row),
                                                      extent >> SUBPIXEL_BITS) > TINY_SIDE))) == 0;
    batch->anchor = (top - band->box.top) * band->stride + left - band->box.left;
    batch->width = width & is_small;
    batch->first_row = first_row & is_small;
    batch->end_row = end_row & is_small;
    if (takes != TAKES_ALWAYS)
        fit_planes(batch, &corners, double_area);
}

#endif
