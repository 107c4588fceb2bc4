/* The one account of "the same point" and "in the same plane".
 *
 * A file holds rounded numbers, so points that were meant to meet may miss. A mesh's `tolerance`
 * is how far. It comes from the numbers themselves (rounding.c), and it answers two questions:
 *
 *   Two points are the same if they are within the tolerance of each other.
 *   A point is in a triangle's plane if moving each of the four by half the tolerance would put it
 *   there. Far outside the triangle that allows more, since a small tilt grows with the distance.
 *
 * The tolerance decides what a mesh is made of: which corners are one, which seams are closed,
 * which triangles form a flat face, and which touch. It never decides what covers what on the
 * screen. That is worked out from the numbers as they are, so an outline cannot fall between two
 * tolerances. There, only what is closer than ARITHMETIC_ERROR is the same. */
#ifndef ZBUFFER_SCENE_TOLERANCE_H
#define ZBUFFER_SCENE_TOLERANCE_H

#include "zbuffer/base/geometry.h"

#include <stdint.h>

/* In radii. It is also the least tolerance: that of points which were computed, and not read. */
#define ARITHMETIC_ERROR 1e-10

/* A triangle with its plane. */
typedef struct {
    Vec3 corners[3];
    Vec3 normal;  /* of length 1, or 0 if the triangle has no area */
    double area;  /* twice its area */
    double width; /* across its longest side */
} TrianglePlane;

static inline TrianglePlane triangle_plane_of(const Vec3 *vertices, const uint32_t vertex[3])
{
    const Vec3 a = vertices[vertex[0]];
    const Vec3 b = vertices[vertex[1]];
    const Vec3 c = vertices[vertex[2]];
    const Vec3 sides[3] = {vec3_sub(b, a), vec3_sub(c, b), vec3_sub(a, c)};
    const Vec3 normal = vec3_cross(sides[2], sides[0]);
    const double area = vec3_length(normal);
    if (area == 0)
        return (TrianglePlane){.corners = {a, b, c}};
    const double longest =
        sqrt(real_max(vec3_dot(sides[0], sides[0]),
                      real_max(vec3_dot(sides[1], sides[1]), vec3_dot(sides[2], sides[2]))));
    return (TrianglePlane){{a, b, c}, vec3_scale(normal, 1 / area), area, area / longest};
}

/* Positive on the side that the normal points to. */
static inline double height_over_triangle(const TrianglePlane *plane, Vec3 point)
{
    return vec3_dot(plane->normal, vec3_sub(point, plane->corners[0]));
}

/* The triangle must have an area. */
static inline bool triangle_plane_holds(const TrianglePlane *plane, Vec3 point, double tolerance)
{
    const double height = fabs(height_over_triangle(plane, point));
    if (height <= tolerance)
        return true;
    /* Each corner's error counts by the point's barycentric coordinate. */
    double leverage = 0;
    for (int i = 0; i < 3; i++) {
        const Vec3 corner = plane->corners[i];
        const Vec3 side = vec3_sub(plane->corners[(i + 1) % 3], corner);
        leverage += fabs(vec3_dot(plane->normal, vec3_cross(side, vec3_sub(point, corner))));
    }
    return height <= tolerance / 2 * (1 + leverage / plane->area);
}

#endif
