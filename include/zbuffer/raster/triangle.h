/* Which pixels a triangle covers, and how near it is at each. Every method asks here, so they all
 * agree to the last pixel.
 *
 * Corners are snapped to 1/512 of a pixel, and coverage is then exact integer arithmetic. A pixel
 * is sampled at its centre. A centre that lies on an edge belongs to the triangle on its right or,
 * if the edge is level, below it (the top-left rule): neighbours leave no gap and never overlap. */
#ifndef ZBUFFER_RASTER_TRIANGLE_H
#define ZBUFFER_RASTER_TRIANGLE_H

#include "zbuffer/base/geometry.h"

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
bool triangle_make(const ScreenVertex corners[3], Box picture, bool cull, Triangle *triangle);

Span triangle_span(const Triangle *triangle, int row);

/* False only if it covers no pixel of `box`. */
bool triangle_may_touch(const Triangle *triangle, Box box);

/* Whether a pixel is on the inner side of the side from corner `from` to corner `to`. */
static inline bool triangle_side_holds(const Triangle *triangle, int from, int to, int column,
                                       int row)
{
    const int64_t run = triangle->x[to] - triangle->x[from];
    const int64_t drop = triangle->y[to] - triangle->y[from];
    const int64_t inward = run * (row * SUBPIXELS - triangle->y[from]) -
                           drop * (column * SUBPIXELS - triangle->x[from]);
    const bool is_top_or_left = (drop < 0) | ((drop == 0) & (run > 0));
    return inward + is_top_or_left > 0;
}

static inline bool triangle_covers(const Triangle *triangle, int column, int row)
{
    const int sides = triangle_side_holds(triangle, 0, 1, column, row) +
                      triangle_side_holds(triangle, 1, 2, column, row) +
                      triangle_side_holds(triangle, 2, 0, column, row);
    return sides == 3;
}

static inline float plane_nearness(const DepthPlane *plane, int column, int row)
{
    const float in_row = plane->nearness + plane->per_row * (float)(row - plane->anchor_row);
    return in_row + plane->per_column * (float)(column - plane->anchor_column);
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

#endif
