#include "zbuffer/raster/triangle.h"

static int next_corner(int corner)
{
    return corner == 2 ? 0 : corner + 1;
}

bool triangle_make(const ScreenVertex corners[3], Box picture, bool cull, Triangle *triangle)
{
    const ScreenVertex a = corners[0];
    const int64_t double_area = (int64_t)(corners[1].x - a.x) * (corners[2].y - a.y) -
                                (int64_t)(corners[2].x - a.x) * (corners[1].y - a.y);
    const bool faces_away = double_area < 0;
    const ScreenVertex b = corners[faces_away ? 2 : 1];
    const ScreenVertex c = corners[faces_away ? 1 : 2];
    const Box extent = {int_min(a.x, int_min(b.x, c.x)), int_min(a.y, int_min(b.y, c.y)),
                        int_max(a.x, int_max(b.x, c.x)), int_max(a.y, int_max(b.y, c.y))};
    *triangle = (Triangle){.x = {a.x, b.x, c.x},
                           .y = {a.y, b.y, c.y},
                           .box = box_overlap(pixels_within(extent), picture)};
    return !box_is_empty(triangle->box) && double_area != 0 && !(cull && faces_away);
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

bool triangle_may_touch(const Triangle *triangle, Box box)
{
    box = box_overlap(box, triangle->box);
    if (box_is_empty(box))
        return false;
    for (int side = 0; side < 3; side++) {
        const int64_t run = triangle->x[next_corner(side)] - triangle->x[side];
        const int64_t drop = triangle->y[next_corner(side)] - triangle->y[side];
        /* If the box's pixel that lies farthest inward of this side is outside, they all are. */
        const int32_t x = (drop < 0 ? box.right - 1 : box.left) * SUBPIXELS;
        const int32_t y = (run > 0 ? box.bottom - 1 : box.top) * SUBPIXELS;
        const int64_t inward = run * (y - triangle->y[side]) - drop * (x - triangle->x[side]);
        const bool is_top_or_left = drop < 0 || (drop == 0 && run > 0);
        if (inward < (is_top_or_left ? 0 : 1))
            return false;
    }
    return true;
}
