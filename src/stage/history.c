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
static bool hit_facet(const Screen *screen, uint32_t facet, bool cull, int column, int row,
                      Triangle *nearest, double *depth)
{
    const Range range = mesh_triangles(screen->mesh, facet);
    bool is_hit = false;
    for (uint32_t index = range.first; index < range.end; index++) {
        Triangle triangle;
        if (screen_nearest_at(screen, (Range){index, index + 1}, cull, column, row, &triangle) &&
            (!is_hit || triangle_wins(&triangle, nearest, column, row))) {
            *nearest = triangle;
            *depth = exact_depth(screen, index, column, row);
            is_hit = true;
        }
    }
    return is_hit;
}

static uint32_t step_of(const Run *replay, uint32_t place)
{
    const Method *const method = replay->method;
    if (method->draws == DRAWS_FRAGMENTS)
        return method->step_of_place == NULL ? place + 1 : method->step_of_place(replay, place);
    return replay->watched_writes.count > 0 ? replay->watched_writes.items[0].step : 0;
}

static bool holds_pixel(const Run *run, uint32_t fragment, const Triangle *triangle, int column,
                        int row)
{
    const Span span = run_span(run, fragment, triangle, row);
    return span.left <= column && column < span.right;
}

/* The writes were noted in the same order as the fragments are gone through here. */
static bool list_hits(const Run *replay, int column, int row, History *history)
{
    const Screen *const screen = replay->screen;
    Triangle nearest = {0};
    size_t nearest_hit = 0;
    size_t next_write = 0;
    history->count = 0;
    for (uint32_t place = 0; place < run_place_count(replay); place++) {
        const uint32_t fragment = run_fragment_at(replay, place);
        Hit hit = {.facet = fragment_facet(&replay->fragments, fragment)};
        Triangle triangle;
        if (!hit_facet(screen, hit.facet, false, column, row, &triangle, &hit.depth) ||
            !holds_pixel(replay, fragment, &triangle, column, row))
            continue;
        if (history->count == 0 || triangle_wins(&triangle, &nearest, column, row)) {
            nearest = triangle;
            nearest_hit = history->count;
        }
        hit.step = step_of(replay, place);
        hit.is_culled = replay->settings->cull &&
                        !hit_facet(screen, hit.facet, true, column, row, &triangle, &hit.depth);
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

bool history_trace(const Run *run, int column, int row, History *history)
{
    if (!method_fills_pixels(run->method)) /* there are no writes to watch */
        return list_hits(run, column, row, history);
    const RunSetup setup = {run->method, run->screen, run->settings,
                            .watched = box_of_pixel(column, row)};
    Run replay = {0};
    const bool is_traced = run_start(&replay, run->task, &setup) && run_go_to(&replay, RUN_END) &&
                           list_hits(&replay, column, row, history);
    run_free(&replay);
    return is_traced;
}

Neighbourhood history_neighbourhood(const Run *run, int column, int row)
{
    Neighbourhood around = {0};
    for (int down = 0; down < NEIGHBOURHOOD_SIDE; down++) {
        for (int across = 0; across < NEIGHBOURHOOD_SIDE; across++) {
            const int x = column + across - NEIGHBOURHOOD_SIDE / 2;
            const int y = row + down - NEIGHBOURHOOD_SIDE / 2;
            const uint32_t facet = framebuffer_facet(&run->framebuffer, x, y);
            Triangle triangle;
            if (facet != NO_FACET && hit_facet(run->screen, facet, run->settings->cull, x, y,
                                               &triangle, &around.depths[down][across]))
                around.facets[down][across] = facet;
        }
    }
    return around;
}
