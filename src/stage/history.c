#include "zbuffer/stage/history.h"

/* From the triangle's plane in space, which snapping has not touched. */
static double exact_depth(const Screen *screen, uint32_t index, int column, int row)
{
    const Camera *const camera = &screen->camera;
    ClipPoint corners[3];
    screen_clip_points(screen, &screen->mesh->triangles.items[index], corners);
    const double centre = camera->viewpoint.offset_x;
    const Interval range = {
        centre + real_min(corners[0].depth, real_min(corners[1].depth, corners[2].depth)),
        centre + real_max(corners[0].depth, real_max(corners[1].depth, corners[2].depth))};
    NearnessPlane plane;
    if (!camera_nearness_plane(camera, corners, &plane))
        return range.from;
    const double nearness =
        plane.at_middle + vec2_dot(plane.slope, camera_from_pixel(camera, column, row));
    return real_clamp(camera_depth_of(camera, nearness), range.from, range.to);
}

/* The facet's nearest triangle at the pixel, and the depth there. */
static bool meet(const Screen *screen, uint32_t facet, bool cull, int column, int row,
                 Triangle *nearest, double *depth)
{
    const Range range = mesh_triangles(screen->mesh, facet);
    bool meets = false;
    for (uint32_t index = range.first; index < range.end; index++) {
        Triangle triangle;
        if (screen_nearest_at(screen, (Range){index, index + 1}, cull, column, row, &triangle) &&
            (!meets || triangle_wins(&triangle, nearest, column, row))) {
            *nearest = triangle;
            *depth = exact_depth(screen, index, column, row);
            meets = true;
        }
    }
    return meets;
}

static uint32_t step_of(const Run *replay, uint32_t place)
{
    const Method *const method = replay->method;
    if (method->draws == DRAWS_FACETS)
        return method->step_of_place == NULL ? place + 1 : method->step_of_place(replay, place);
    return replay->watched_writes.count > 0 ? replay->watched_writes.items[0].step : 0;
}

/* The writes were noted in the same order as the facets are gone through here. */
static bool list_hits(const Run *replay, int column, int row, History *history)
{
    const Screen *const screen = replay->screen;
    Triangle nearest = {0};
    size_t nearest_hit = 0;
    size_t next_write = 0;
    history->count = 0;
    for (uint32_t place = 0; place < mesh_facet_count(screen->mesh); place++) {
        Hit hit = {.facet = run_facet_at(replay, place)};
        Triangle triangle;
        if (!meet(screen, hit.facet, false, column, row, &triangle, &hit.depth))
            continue;
        if (history->count == 0 || triangle_wins(&triangle, &nearest, column, row)) {
            nearest = triangle;
            nearest_hit = history->count;
        }
        hit.step = step_of(replay, place);
        hit.is_culled = replay->options.cull &&
                        !meet(screen, hit.facet, true, column, row, &triangle, &hit.depth);
        for (; next_write < replay->watched_writes.count &&
               replay->watched_writes.items[next_write].facet == hit.facet;
             next_write++)
            hit.is_written = true;
        if (!LIST_PUSH(replay->task, history, hit) || !task_goes_on(replay->task))
            return false;
    }
    if (history->count > 0)
        history->items[nearest_hit].is_nearest = true;
    return true;
}

bool history_trace(const Run *run, MethodId method, int column, int row, History *history)
{
    RunOptions options = run->options;
    options.watched = box_of_pixel(column, row);
    /* A method that writes no pixels has nothing to repeat, and the cheapest stands in for it. */
    const bool fills = method_fills_pixels(run->method);
    Run replay = {0};
    const bool traced =
        run_start(&replay, run->task, fills ? method : METHOD_POINTS, run->screen, &options) &&
        run_go_to(&replay, fills ? RUN_END : 0) && list_hits(&replay, column, row, history);
    run_free(&replay);
    return traced;
}

Neighbourhood history_neighbourhood(const Run *run, int column, int row)
{
    Neighbourhood patch = {0};
    for (int down = 0; down < NEIGHBOURHOOD_SIDE; down++) {
        for (int across = 0; across < NEIGHBOURHOOD_SIDE; across++) {
            const int x = column + across - NEIGHBOURHOOD_SIDE / 2;
            const int y = row + down - NEIGHBOURHOOD_SIDE / 2;
            const uint32_t facet = framebuffer_facet(&run->framebuffer, x, y);
            Triangle triangle;
            if (facet != NO_FACET && meet(run->screen, facet, run->options.cull, x, y, &triangle,
                                          &patch.depths[down][across]))
                patch.facets[down][across] = facet;
        }
    }
    return patch;
}
