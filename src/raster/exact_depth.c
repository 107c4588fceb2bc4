#include "zbuffer/raster/exact_depth.h"

ExactDepth exact_depth_of(const Walk *walk)
{
    const Camera *const camera = &walk->screen->camera;
    ClipPoint corners[3];
    screen_clip_points(walk->screen, walk->next - 1, corners);
    ExactDepth exact = {.range = {INFINITY, -INFINITY}};
    for (int i = 0; i < 3; i++)
        exact.range =
            interval_including(exact.range, camera->viewpoint.offset_x + corners[i].depth);
    if (!camera_nearness_plane(camera, corners,
                               &exact.plane)) /* edge on, its nearest point shows */
        exact.range.to = exact.range.from;
    return exact;
}

double exact_depth_at(const ExactDepth *exact, const Camera *camera, int column, int row)
{
    const double nearness = exact->plane.at_middle +
                            vec2_dot(exact->plane.slope, camera_from_pixel(camera, column, row));
    return real_clamp(camera_depth_of(camera, nearness), exact->range.from, exact->range.to);
}

bool walk_to_nearest(Walk *walk, int column, int row, Triangle *nearest, double *depth)
{
    bool is_hit = false;
    walk->window = box_overlap(walk->window, box_of_pixel(column, row));
    for (Triangle triangle; screen_next_covering(walk, &triangle);) {
        if (is_hit && !triangle_wins(&triangle, nearest, column, row))
            continue;
        *nearest = triangle;
        is_hit = true;
        if (depth != NULL) {
            const ExactDepth exact = exact_depth_of(walk);
            *depth = exact_depth_at(&exact, &walk->screen->camera, column, row);
        }
    }
    return is_hit;
}

bool screen_hit_facet(const Screen *screen, uint32_t facet, bool cull, int column, int row,
                      Triangle *nearest, double *depth)
{
    Walk walk = screen_walk_facet(screen, facet, cull);
    return walk_to_nearest(&walk, column, row, nearest, depth);
}
