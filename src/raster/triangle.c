#include "zbuffer/raster/triangle.h"

static int next_corner(int corner)
{
    return corner == 2 ? 0 : corner + 1;
}

/* The first pixel at or to the right of the side from corner `side` to the next. */
static int side_column(const Triangle *triangle, int side, int row)
{
    const bool descends = triangle->y[side] < triangle->y[next_corner(side)];
    const int upper = descends ? side : next_corner(side);
    const int lower = descends ? next_corner(side) : side;
    const int64_t run = triangle->x[lower] - triangle->x[upper];
    const int64_t drop = triangle->y[lower] - triangle->y[upper];

    /* x = upper x + (y - upper y) run / drop, as one fraction, rounded up to a pixel. */
    const int64_t numerator =
        triangle->x[upper] * drop + (row * SUBPIXELS - triangle->y[upper]) * run;
    const int64_t denominator = drop * SUBPIXELS;
    const int column = (int)(numerator / denominator + (numerator % denominator > 0));
    return int_clamp(column, triangle->box.left, triangle->box.right);
}

Span triangle_span(const Triangle *triangle, int row)
{
    /* Going clockwise, the side that descends through the row is the right one. */
    const int32_t y = row * SUBPIXELS;
    Span span = {0, 0};
    for (int side = 0; side < 3; side++) {
        const bool starts_above = triangle->y[side] <= y;
        const bool ends_above = triangle->y[next_corner(side)] <= y;
        if (starts_above && !ends_above)
            span.right = side_column(triangle, side, row);
        else if (ends_above && !starts_above)
            span.left = side_column(triangle, side, row);
    }
    return span;
}
