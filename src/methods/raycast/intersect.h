/* Whether a ray meets a box, and where it meets a triangle. */
#ifndef ZBUFFER_METHODS_RAYCAST_INTERSECT_H
#define ZBUFFER_METHODS_RAYCAST_INTERSECT_H

#include "bvh.h"

/* Its points are origin + t direction, in the mesh's own coordinates. */
typedef struct {
    Vec3 origin, direction;
} Ray;

/* A ray as the test of a box wants it. */
typedef struct {
    float origin[3], inverse[3]; /* 1 / direction */
} SlabRay;

static inline SlabRay ray_for_slabs(const Ray *ray)
{
    return (SlabRay){
        {(float)ray->origin.x, (float)ray->origin.y, (float)ray->origin.z},
        {1 / (float)ray->direction.x, 1 / (float)ray->direction.y, 1 / (float)ray->direction.z}};
}

/* Kay and Kajiya, 1986: a box is where three slabs overlap. The ray is inside each for a range of
 * t, and it meets the box if those ranges overlap between `from` and `to`. */
static inline bool ray_meets_box(const SlabRay *ray, const BvhNode *box, float margin, float from,
                                 float to)
{
    for (int axis = 0; axis < 3; axis++) {
        const float at_low = (box->low[axis] - margin - ray->origin[axis]) * ray->inverse[axis];
        const float at_high = (box->high[axis] + margin - ray->origin[axis]) * ray->inverse[axis];
        const float enters = at_low < at_high ? at_low : at_high;
        const float leaves = at_low > at_high ? at_low : at_high;
        from = enters > from ? enters : from;
        to = leaves < to ? leaves : to;
    }
    return from <= to;
}

typedef enum { RAY_MISSES, RAY_HITS, RAY_GRAZES } Meeting;

/* The ray passes each edge on its left or on its right, as the sign of a triple product tells. It
 * hits if it passes all three on the same side. Two neighbours compute the very same product for
 * the edge that they share, with opposite signs, so no ray slips between them: the test is
 * watertight.
 *
 * A ray that comes within `blur` of an edge, and does not plainly miss, only grazes the triangle.
 */
static inline Meeting ray_meets_triangle(const Ray *ray, const Vec3 corners[3], double blur)
{
    const double least = blur * blur * vec3_dot(ray->direction, ray->direction);
    int lefts = 0;
    int rights = 0;
    for (int i = 0; i < 3; i++) {
        const Vec3 from = vec3_sub(corners[i], ray->origin);
        const Vec3 to = vec3_sub(corners[(i + 1) % 3], ray->origin);
        const Vec3 edge = vec3_sub(to, from);
        const double side = vec3_dot(ray->direction, vec3_cross(from, to));
        const bool is_plain = side * side > least * vec3_dot(edge, edge);
        lefts += is_plain & (side > 0);
        rights += is_plain & (side < 0);
    }
    if (lefts > 0 && rights > 0)
        return RAY_MISSES;
    return lefts + rights == 3 ? RAY_HITS : RAY_GRAZES;
}

#endif
