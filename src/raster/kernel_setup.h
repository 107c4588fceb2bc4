/* triangle_make for a batch of triangles, one in each lane. The arithmetic on floats is the same,
 * operation for operation, so the results are too. */
#ifndef ZBUFFER_RASTER_KERNEL_SETUP_H
#define ZBUFFER_RASTER_KERNEL_SETUP_H

#include "kernel.h"
#include "lanes.h"

_Static_assert(LARGE_TRIANGLE + SUBPIXELS <= INT16_MAX, "differences of corners fit 16 bits");

typedef struct {
    Ints x[3], y[3];
    Floats nearness[3];
} Corners;

typedef struct {
    unsigned large, small; /* lanes that need the plain setup, and lanes that are set up here */
    Ints left, top, width, height; /* what each may cover in this band; no height if not small */

    /* For each side, a function that is negative outside: its value at the top left pixel, and its
     * change from one column and one row to the next. */
    Ints inside[3], per_column[3], per_row[3];

    Floats nearness, nearness_per_column, nearness_per_row;
    Ints rows_past_anchor;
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

INLINE void fit_planes(Batch *batch, const Corners *corners, Ints double_area, Ints anchor_row)
{
    const Floats x1 = to_floats(corners->x[1] - corners->x[0]);
    const Floats y1 = to_floats(corners->y[1] - corners->y[0]);
    const Floats x2 = to_floats(corners->x[2] - corners->x[0]);
    const Floats y2 = to_floats(corners->y[2] - corners->y[0]);
    const Floats rise1 = corners->nearness[1] - corners->nearness[0];
    const Floats rise2 = corners->nearness[2] - corners->nearness[0];
    const Floats per_area = (float)SUBPIXELS / to_floats(double_area);
    batch->nearness_per_column = (rise1 * y2 - rise2 * y1) * per_area;
    batch->nearness_per_row = (rise2 * x1 - rise1 * x2) * per_area;
    const Floats to_anchor =
        batch->nearness_per_column * to_floats(batch->left * SUBPIXELS - corners->x[0]) +
        batch->nearness_per_row * to_floats(anchor_row * SUBPIXELS - corners->y[0]);
    batch->nearness = corners->nearness[0] + to_anchor * (1.0F / SUBPIXELS);
    batch->rows_past_anchor = batch->top - anchor_row;
}

/* A side's function changes by whole multiples of SUBPIXELS between pixels, so it can be divided by
 * that, rounding down, and keep its sign at every pixel. */
INLINE void fit_sides(Batch *batch, const Corners *corners, Ints faces_away)
{
#pragma GCC unroll 3
    for (int side = 0; side < 3; side++) {
        const int next = (side + 1) % 3;
        const Ints run = ((corners->x[next] - corners->x[side]) ^ faces_away) - faces_away;
        const Ints drop = ((corners->y[next] - corners->y[side]) ^ faces_away) - faces_away;
        const Ints is_top_or_left = drop + (run > 0) < 0;
        const Wrapping inward =
            (Wrapping)difference_of_products(run, batch->top * SUBPIXELS - corners->y[side], drop,
                                             batch->left * SUBPIXELS - corners->x[side]);
        batch->inside[side] = (Ints)(inward + (Wrapping)~is_top_or_left) >> SUBPIXEL_BITS;
        batch->per_column[side] = -drop;
        batch->per_row[side] = run;
    }
}

/* False if no triangle of the batch has anything to do in the band. */
INLINE bool set_up_batch(const Band *band, Takes takes, const MeshTriangle *triangles, Batch *batch)
{
    const Corners corners = gather_corners(band->bulk->screen->vertices.items, triangles);
    const Ints *const x = corners.x;
    const Ints *const y = corners.y;
    const Ints low_x = ints_min(x[0], ints_min(x[1], x[2]));
    const Ints low_y = ints_min(y[0], ints_min(y[1], y[2]));
    const Ints high_x = ints_max(x[0], ints_max(x[1], x[2]));
    const Ints high_y = ints_max(y[0], ints_max(y[1], y[2]));

    const Ints first_row = pixels_from(low_y);
    batch->left = ints_max(pixels_from(low_x), ints_of(band->box.left));
    batch->top = ints_max(first_row, ints_of(band->box.top));
    batch->width = ints_min(pixels_from(high_x), ints_of(band->box.right)) - batch->left;
    batch->height = ints_min(pixels_from(high_y), ints_of(band->box.bottom)) - batch->top;
    const Ints needs_clipping = low_x == NEEDS_CLIPPING;
    const Ints matters = needs_clipping | (ints_min(batch->width, batch->height) > 0);
    if (signs_of(matters) == 0)
        return false;

    const Ints is_large =
        needs_clipping | (ints_max(high_x - low_x, high_y - low_y) > LARGE_TRIANGLE);
    const Ints double_area =
        difference_of_products(x[1] - x[0], y[2] - y[0], x[2] - x[0], y[1] - y[0]);
    const Ints faces_away = double_area < 0;
    const Ints is_dropped = (double_area == 0) | (faces_away & -(int32_t)band->bulk->cull);
    const Ints is_small = matters & ~is_large & ~is_dropped;
    batch->large = signs_of(matters & is_large);
    batch->small = signs_of(is_small);
    batch->width &= is_small;
    batch->height &= is_small;
    fit_sides(batch, &corners, faces_away);
    if (takes != TAKES_ALWAYS)
        fit_planes(batch, &corners, double_area, ints_max(first_row, ints_of(0)));
    return true;
}

#endif
