#include "zbuffer/scene/polygon.h"

/* Sutherland and Hodgman: keep the corners on one side, and add one wherever an edge crosses. */
bool polygon_add_side(Task *task, CornerList *points, Range polygon, const Plane *plane,
                      bool is_in_front, Range *part)
{
    if (!LIST_RESERVE(task, points, points->count + 2 * (size_t)(polygon.end - polygon.first)))
        return false;
    part->first = (uint32_t)points->count;
    for (uint32_t corner = polygon.first; corner < polygon.end; corner++) {
        const Vec3 from = points->items[corner];
        const Vec3 to = points->items[corner + 1 < polygon.end ? corner + 1 : polygon.first];
        const double start = zero_within(plane_height(plane, from), PLANE_THICKNESS);
        const double end = zero_within(plane_height(plane, to), PLANE_THICKNESS);
        if (is_in_front ? start >= 0 : start <= 0)
            points->items[points->count++] = from;
        if (start * end < 0)
            points->items[points->count++] = vec3_between(from, to, start / (start - end));
    }
    part->end = (uint32_t)points->count;
    return true;
}

Plane polygon_plane(const CornerList *points, Range polygon)
{
    const Vec3 first = points->items[polygon.first];
    Vec3 normal = {0, 0, 0};
    Vec3 longest = {0, 0, 0};
    for (uint32_t corner = polygon.first + 1; corner < polygon.end; corner++) {
        const Vec3 way = vec3_sub(points->items[corner], first);
        normal = vec3_add(normal, vec3_cross(vec3_sub(points->items[corner - 1], first), way));
        longest = vec3_dot(way, way) > vec3_dot(longest, longest) ? way : longest;
    }
    /* Rounding can tilt a sliver's normal toward its length, which would lift its ends. */
    const Vec3 along = vec3_unit(longest);
    normal = vec3_unit(normal);
    normal = vec3_sub(normal, vec3_scale(along, vec3_dot(normal, along)));
    if (vec3_length(normal) < 0.5)
        normal = vec3_length(along) > 0 ? vec3_perpendicular(along) : (Vec3){1, 0, 0};
    return plane_through(first, vec3_unit(normal));
}
