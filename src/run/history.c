#include "zbuffer/run/history.h"

#include "zbuffer/raster/exact_depth.h"

static uint32_t step_of(const Run *replay, uint32_t place)
{
    if (replay->method->draws == DRAWS_FRAGMENTS)
        return run_step_of_place(replay, place);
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
    double held = NAN;
    history->count = 0;
    for (uint32_t place = 0; place < run_place_count(replay); place++) {
        const uint32_t fragment = run_fragment_at(replay, place);
        Hit hit = {.facet = fragment_facet(&replay->fragments, fragment)};
        Triangle triangle;
        if (!screen_hit_facet(screen, hit.facet, false, column, row, &triangle, &hit.depth) ||
            !holds_pixel(replay, fragment, &triangle, column, row))
            continue;
        if (history->count == 0 || triangle_wins(&triangle, &nearest, column, row)) {
            nearest = triangle;
            nearest_hit = history->count;
        }
        hit.step = step_of(replay, place);
        hit.is_culled = replay->settings->cull && !screen_hit_facet(screen, hit.facet, true, column,
                                                                    row, &triangle, &hit.depth);
        for (; next_write < replay->watched_writes.count &&
               replay->watched_writes.items[next_write].facet == hit.facet;
             next_write++)
            hit.is_written = true;
        if (run_has_limited_buffer(replay)) {
            hit.stored = depth_store(&replay->depth_format, hit.depth);
            hit.is_tied = !hit.is_written && !hit.is_culled && hit.stored == held;
            held = hit.is_written ? hit.stored : held;
        }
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

Cell history_cell(const Run *run, uint32_t facet, int column, int row)
{
    Cell cell = {.facet = facet};
    Triangle triangle;
    if (facet == NO_FACET || !screen_hit_facet(run->screen, facet, run->settings->cull, column, row,
                                               &triangle, &cell.depth))
        return (Cell){.facet = NO_FACET};
    cell.stored = run_has_limited_buffer(run) ? depth_store(&run->depth_format, cell.depth) : 0;
    return cell;
}

Neighbourhood history_neighbourhood(const Run *run, int column, int row)
{
    Neighbourhood around;
    for (int down = 0; down < NEIGHBOURHOOD_SIDE; down++) {
        for (int across = 0; across < NEIGHBOURHOOD_SIDE; across++) {
            const int x = column + across - NEIGHBOURHOOD_SIDE / 2;
            const int y = row + down - NEIGHBOURHOOD_SIDE / 2;
            around.cells[down][across] =
                history_cell(run, framebuffer_facet(&run->framebuffer, x, y), x, y);
        }
    }
    return around;
}
