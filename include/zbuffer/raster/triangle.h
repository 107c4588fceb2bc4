/* Which pixels a triangle covers, and how near it is at each. Every method asks here, so they all
 * agree to the last pixel.
 *
 * Corners are snapped to 1/512 of a pixel, and coverage is then exact integer arithmetic. A pixel
 * is sampled at its centre. A centre that lies on an edge belongs to the triangle on its right or,
 * if the edge is level, below it (the top-left rule): neighbours leave no gap and never overlap. */
#ifndef ZBUFFER_RASTER_TRIANGLE_H
#define ZBUFFER_RASTER_TRIANGLE_H

#include "zbuffer/base/geometry.h"
#include "zbuffer/raster/precise_plane.h"

#include <stdint.h>

enum { SUBPIXEL_BITS = 9, SUBPIXELS = 1 << SUBPIXEL_BITS };

/* Pixel (c, r) has its centre at (c, r) * SUBPIXELS. */
typedef struct {
    int32_t x, y;
    float nearness;
} ScreenVertex;

typedef struct {
    float nearness, per_column, per_row; /* at the anchor pixel, and from there */
    int16_t anchor_column, anchor_row;
    const PrecisePlane *precise; /* or NULL */
} DepthPlane;

typedef struct {
    int32_t x[3], y[3]; /* clockwise in the picture */
    Box box;            /* of the pixel centres it may cover, within the picture */
    DepthPlane plane;
    uint32_t facet;
} Triangle;

/* The columns from `left` up to, but without, `right`. */
typedef struct {
    int left, right;
} Span;

/* The first pixel whose centre is at or after a coordinate. */
static inline int pixel_from(int32_t subpixels)
{
    return (subpixels + SUBPIXELS - 1) >> SUBPIXEL_BITS;
}

/* The pixels whose centres a shape with this extent, in subpixels, may cover. */
static inline Box pixels_within(Box extent)
{
    return (Box){pixel_from(extent.left), pixel_from(extent.top), pixel_from(extent.right),
                 pixel_from(extent.bottom)};
}

/* Sets the corners and the box. False if it can cover no pixel of `picture`, or if `cull` is set
 * and it faces away. */
static inline bool triangle_make(const ScreenVertex corners[3], Box picture, bool cull,
                                 Triangle *triangle)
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

Span triangle_span(const Triangle *triangle, int row);

static inline bool side_is_top_or_left(int64_t run, int64_t drop)
{
    return (drop < 0) | ((drop == 0) & (run > 0));
}

/* Whether a pixel is on the inner side of the side from corner `from` to corner `to`. */
static inline bool triangle_side_holds(const Triangle *triangle, int from, int to, int column,
                                       int row)
{
    const int64_t run = triangle->x[to] - triangle->x[from];
    const int64_t drop = triangle->y[to] - triangle->y[from];
    const int64_t inward = run * (row * SUBPIXELS - triangle->y[from]) -
                           drop * (column * SUBPIXELS - triangle->x[from]);
    return inward + side_is_top_or_left(run, drop) > 0;
}

static inline bool triangle_covers(const Triangle *triangle, int column, int row)
{
    const int sides = triangle_side_holds(triangle, 0, 1, column, row) +
                      triangle_side_holds(triangle, 1, 2, column, row) +
                      triangle_side_holds(triangle, 2, 0, column, row);
    return sides == 3;
}

/* The same rule, made ready for a triangle that is asked again and again: a pixel is on the inner
 * side if per_column * column + per_row * row > limit. */
typedef struct {
    int32_t per_column[3], per_row[3];
    int64_t limit[3];
} Sides;

static inline Sides triangle_sides(const Triangle *triangle)
{
    Sides sides;
    for (int from = 0; from < 3; from++) {
        const int to = (from + 1) % 3;
        const int32_t run = triangle->x[to] - triangle->x[from];
        const int32_t drop = triangle->y[to] - triangle->y[from];
        const int64_t at_origin =
            (int64_t)drop * triangle->x[from] - (int64_t)run * triangle->y[from];
        sides.per_column[from] = -drop;
        sides.per_row[from] = run;
        sides.limit[from] = -(at_origin + side_is_top_or_left(run, drop)) >> SUBPIXEL_BITS;
    }
    return sides;
}

/* False only if no pixel of the box is inside. If the one that lies farthest inward of a side is
 * outside it, they all are. */
static inline bool sides_allow(const Sides *sides, Box box)
{
    int64_t all = -1;
    for (int side = 0; side < 3; side++) {
        const int64_t column = sides->per_column[side] > 0 ? box.right - 1 : box.left;
        const int64_t row = sides->per_row[side] > 0 ? box.bottom - 1 : box.top;
        all &= sides->limit[side] - sides->per_column[side] * column - sides->per_row[side] * row;
    }
    return all < 0;
}

static inline bool sides_hold(const Sides *sides, int64_t column, int64_t row)
{
    int64_t all = -1;
    for (int side = 0; side < 3; side++)
        all &= sides->limit[side] - sides->per_column[side] * column - sides->per_row[side] * row;
    return all < 0;
}

/* False only if it covers no pixel of `box`. */
static inline bool triangle_may_touch(const Triangle *triangle, Box box)
{
    box = box_overlap(box, triangle->box);
    if (box_is_empty(box))
        return false;
    const Sides sides = triangle_sides(triangle);
    return sides_allow(&sides, box);
}

static inline float plane_nearness(const DepthPlane *plane, int column, int row)
{
    if (plane->precise != NULL && precise_plane_holds(plane->precise, column, row))
        return (float)linear_at(&plane->precise->nearness, column, row);
    const float in_row = plane->nearness + plane->per_row * (float)(row - plane->anchor_row);
    return in_row + plane->per_column * (float)(column - plane->anchor_column);
}

static inline Linear plane_as_linear(const DepthPlane *plane)
{
    if (plane->precise != NULL)
        return plane->precise->nearness;
    return (Linear){plane->per_column, plane->per_row,
                    plane->nearness - (double)plane->per_column * plane->anchor_column -
                        (double)plane->per_row * plane->anchor_row};
}

static inline float triangle_nearness(const Triangle *triangle, int column, int row)
{
    return plane_nearness(&triangle->plane, column, row);
}

/* How much the nearness can change from one pixel to the next. */
static inline float plane_steepness(const DepthPlane *plane)
{
    return fabsf(plane->per_column) + fabsf(plane->per_row);
}

/* The rule of visibility: the nearer facet wins, and at equal depth the lower number. */
static inline bool facet_wins(float nearness, uint32_t facet, float rival_nearness, uint32_t rival)
{
    return nearness > rival_nearness || (nearness == rival_nearness && facet < rival);
}

static inline bool triangle_wins(const Triangle *a, const Triangle *b, int column, int row)
{
    return facet_wins(triangle_nearness(a, column, row), a->facet,
                      triangle_nearness(b, column, row), b->facet);
}

/* The same for the triangles' whole planes, at a pixel that they need not cover. */
static inline bool triangle_plane_wins(const Triangle *a, const Triangle *b, int column, int row)
{
    if (!triangle_wins(a, b, column, row))
        return false;
    return a->plane.precise == NULL || b->plane.precise == NULL ||
           facet_wins((float)linear_at(&a->plane.precise->nearness, column, row), a->facet,
                      (float)linear_at(&b->plane.precise->nearness, column, row), b->facet);
}

#endif
