#include "zbuffer/raster/triangle.h"

static int next_corner(int corner)
{
    return corner == 2 ? 0 : corner + 1;
}

bool triangle_make(const ScreenVertex corners[3], Box picture, bool cull, Triangle *triangle)
{
    const ScreenVertex a = corners[0];
    const Box extent = {int_min(a.x, int_min(corners[1].x, corners[2].x)),
                        int_min(a.y, int_min(corners[1].y, corners[2].y)),
                        int_max(a.x, int_max(corners[1].x, corners[2].x)),
                        int_max(a.y, int_max(corners[1].y, corners[2].y))};
    triangle->box = box_overlap(pixels_within(extent), picture);
    if (box_is_empty(triangle->box))
        return false;
    const int64_t double_area = (int64_t)(corners[1].x - a.x) * (corners[2].y - a.y) -
                                (int64_t)(corners[2].x - a.x) * (corners[1].y - a.y);
    const bool faces_away = double_area < 0;
    for (int i = 0; i < 3; i++) {
        const ScreenVertex *const corner = &corners[faces_away && i > 0 ? 3 - i : i];
        triangle->x[i] = corner->x;
        triangle->y[i] = corner->y;
    }
    return double_area != 0 && !(cull && faces_away);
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
