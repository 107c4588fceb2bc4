#include "zbuffer/plot/plot.h"
#include "zbuffer/spatial/box_tree.h"

/* A plotter may make no mark for a path that is shorter than its pen is wide. But a pin hole, or a
 * small part on a huge ground, is still there. */

enum { DOT_CORNERS = 8 };

/* Just long enough round. */
static bool add_dot(Task *task, PointList *points, Vec2 centre, double pen)
{
    for (int i = 0; i <= DOT_CORNERS; i++) {
        const Angle angle = angle_of(i % DOT_CORNERS, DOT_CORNERS);
        if (!LIST_PUSH(task, points,
                       vec2_add(centre, (Vec2){pen / 5.8 * angle.cosine, pen / 5.8 * angle.sine})))
            return false;
    }
    return true;
}

static Vec2 beyond(Vec2 inner, Vec2 end, double length)
{
    return vec2_between(inner, end, 1 + length / vec2_distance(inner, end));
}

bool plot_pad_specks(Task *task, Paths *paths, double pen)
{
    for (size_t i = 0; i < paths->paths.count; i++) {
        const double missing = pen + 3 * PLOT_GRAIN - paths_length_of(paths, i);
        if (missing <= 0)
            continue;
        Range *const path = &paths->paths.items[i];
        Vec2 *const points = paths->points.items + path->first;
        const size_t count = path->end - path->first;
        if (missing < pen * 2 / 3 && !path_is_closed(points, count)) {
            points[0] = beyond(points[1], points[0], missing / 2);
            points[count - 1] = beyond(points[count - 2], points[count - 1], missing / 2);
            continue;
        }
        Bounds bounds = bounds_of_point(points[0]);
        for (size_t k = 1; k < count; k++)
            bounds = bounds_union(bounds, bounds_of_point(points[k]));
        *path =
            (Range){(uint32_t)paths->points.count, (uint32_t)paths->points.count + DOT_CORNERS + 1};
        if (!add_dot(task, &paths->points, vec2_between(bounds.low, bounds.high, 0.5), pen))
            return false;
    }
    return true;
}
