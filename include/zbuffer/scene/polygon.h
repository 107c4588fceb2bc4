/* Flat polygons in space, and planes that cut them. A polygon is a range in a list of points. */
#ifndef ZBUFFER_SCENE_POLYGON_H
#define ZBUFFER_SCENE_POLYGON_H

#include "zbuffer/base/geometry.h"
#include "zbuffer/base/list.h"

typedef LIST(Vec3) CornerList;

/* In radii. A corner that is closer to a plane than this lies in it. */
#define PLANE_THICKNESS 1e-9

typedef enum { IN_PLANE = 0, IN_FRONT = 1, BEHIND = 2, ON_BOTH_SIDES = IN_FRONT | BEHIND } Side;

static inline Side polygon_side(const CornerList *points, Range polygon, const Plane *plane)
{
    unsigned side = IN_PLANE;
    for (uint32_t corner = polygon.first; corner < polygon.end; corner++) {
        const double height = plane_height(plane, points->items[corner]);
        side |= (unsigned)(height > PLANE_THICKNESS) * IN_FRONT |
                (unsigned)(height < -PLANE_THICKNESS) * BEHIND;
    }
    return (Side)side;
}

/* Adds the part that is on one side of the plane to the same list, and says where it is. */
bool polygon_add_side(Task *task, CornerList *points, Range polygon, const Plane *plane,
                      bool is_in_front, Range *part);

/* A polygon of no area lies in many planes, and gets one of them. */
Plane polygon_plane(const CornerList *points, Range polygon);

#endif
