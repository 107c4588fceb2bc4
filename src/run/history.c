#include "zbuffer/run/history.h"

#include "zbuffer/base/number.h"
#include "zbuffer/base/sort.h"
#include "zbuffer/raster/exact_depth.h"
#include "zbuffer/scene/tolerance.h"

static uint32_t step_of(const Run *replay, uint32_t place)
{
    if (replay->method->draws == DRAWS_FRAGMENTS)
        return run_step_of_place(replay, place);
    return replay->watched_writes.count > 0 ? replay->watched_writes.items[0].step : 0;
}

/* The nearest of the fragment's triangles that hold the pixel. */
static bool hit_fragment(const Run *run, uint32_t fragment, bool cull, Box pixel, Triangle *nearest,
                         double *depth)
{
    if (!screen_may_reach(run->screen, fragment_facet(&run->fragments, fragment), pixel))
        return false;
    Walk walk = screen_walk(run->screen, fragment_triangles(&run->fragments, fragment), cull);
    if (!walk_to_nearest(&walk, pixel.left, pixel.top, nearest, depth))
        return false;
    const Span span = run_span(run, fragment, nearest, pixel.top);
    return span.left < span.right;
}

bool history_is_in_fragment(const Run *run, uint32_t fragment, int column, int row)
{
    Triangle triangle;
    return hit_fragment(run, fragment, false, box_of_pixel(column, row), &triangle, NULL);
}

static int compare_cells(const void *left, const void *right)
{
    const Cell *const a = *(const Cell *const *)left;
    const Cell *const b = *(const Cell *const *)right;
    return facet_wins(b->nearness, b->facet, a->nearness, a->facet) -
           facet_wins(a->nearness, a->facet, b->nearness, b->facet);
}

void history_reconcile(const Run *run, Cell *cells, size_t count)
{
    const Camera *const camera = &run->screen->camera;
    Cell **const ranked = (Cell **)task_allocate(run->task, count + 1, sizeof *ranked);
    if (ranked == NULL)
        return;
    for (size_t i = 0; i < count; i++)
        ranked[i] = &cells[i];
    qsort((void *)ranked, count, sizeof *ranked, compare_cells);

    bool agrees = true;
    for (size_t i = 1; i < count; i++) {
        const Cell *const winner = ranked[i - 1];
        Cell *const loser = ranked[i];
        if (fabs(loser->depth - winner->depth) <= ARITHMETIC_ERROR * camera->viewpoint.radius)
            loser->depth = winner->depth;
        agrees &= winner->depth < loser->depth ||
                  (winner->depth == loser->depth && winner->facet < loser->facet);
    }
    /* A limited buffer compares what it stores, which comes from the exact depths. */
    for (size_t i = 0; !agrees && !run_has_limited_buffer(run) && i < count; i++)
        cells[i].depth = camera_depth_of(camera, cells[i].nearness);
    free((void *)ranked);
}

static bool reconcile_hits(const Run *run, History *history)
{
    Cell *const cells = task_allocate(run->task, history->count + 1, sizeof *cells);
    if (cells == NULL)
        return false;
    for (size_t i = 0; i < history->count; i++)
        cells[i] = (Cell){history->items[i].facet, history->items[i].nearness,
                          .depth = history->items[i].depth};
    history_reconcile(run, cells, history->count);
    for (size_t i = 0; i < history->count; i++)
        history->items[i].depth = cells[i].depth;
    free(cells);
    return task_goes_on(run->task);
}

int history_decimals(const History *history, int least)
{
    enum { MOST_COMPARED = 64 }; /* nobody reads more */
    const size_t count = history->count < MOST_COMPARED ? history->count : MOST_COMPARED;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++)
            least = number_decimals_apart(history->items[i].depth, history->items[j].depth, least);
    return least;
}

/* The writes were noted in the same order as the fragments are gone through here. */
static bool list_hits(const Run *replay, int column, int row, History *history)
{
    const Box pixel = box_of_pixel(column, row);
    Triangle nearest = {0};
    size_t nearest_hit = 0;
    size_t next_write = 0;
    double held = NAN;
    for (uint32_t place = 0; place < run_place_count(replay); place++) {
        const uint32_t fragment = run_fragment_at(replay, place);
        Hit hit = {.facet = fragment_facet(&replay->fragments, fragment)};
        Triangle triangle;
        if (!hit_fragment(replay, fragment, false, pixel, &triangle, &hit.depth))
            continue;
        if (history->count == 0 || triangle_wins(&triangle, &nearest, column, row)) {
            nearest = triangle;
            nearest_hit = history->count;
        }
        hit.nearness = triangle_nearness(&triangle, column, row);
        hit.step = step_of(replay, place);
        hit.is_culled = replay->settings->cull &&
                        !hit_fragment(replay, fragment, true, pixel, &triangle, &hit.depth);
        for (; next_write < replay->watched_writes.count &&
               replay->watched_writes.items[next_write].facet == hit.facet;
             next_write++)
            hit.is_written = true;
        if (run_has_limited_buffer(replay)) {
            hit.stored = replay->method->store(replay, hit.depth);
            hit.is_tied = !hit.is_written && !hit.is_culled && hit.stored == held;
            held = hit.is_written ? hit.stored : held;
        }
        if (!LIST_PUSH(replay->task, history, hit) || !task_goes_on(replay->task))
            return false;
    }
    if (history->count > 0)
        history->items[nearest_hit].is_nearest = true;
    return reconcile_hits(replay, history);
}

/* For a method that writes from its lists: puts the hits into the order of the writes. */
static bool order_as_written(const Run *replay, History *history)
{
    Task *const task = replay->task;
    const size_t count = history->count;
    uint32_t *const write_of =
        task_allocate(task, mesh_facet_count(replay->screen->mesh) + 1, sizeof *write_of);
    History listed = {0};
    KeyedList order = {0};
    KeyedList spare = {0};
    bool going =
        write_of != NULL && LIST_APPEND(task, &listed, history) && LIST_RESIZE(task, &order, count);
    for (uint32_t i = 0; going && i < replay->watched_writes.count; i++)
        write_of[replay->watched_writes.items[i].facet] = i + 1;
    for (uint32_t i = 0; going && i < count; i++)
        order.items[i] = (Keyed){write_of[listed.items[i].facet], i};
    going = going && sort_by_key(task, &order, &spare);
    for (size_t i = 0; going && i < count; i++) {
        Hit *const hit = &history->items[i];
        *hit = listed.items[order.items[i].value];
        hit->listed_step = hit->step;
        hit->is_written = order.items[i].key > 0;
        hit->step = hit->is_written ? replay->watched_writes.items[0].step : hit->step;
    }
    for (uint32_t i = 0; going && i < count; i++)
        history->items[order.items[i].value].listed = i;
    free(write_of);
    LIST_FREE(&listed);
    LIST_FREE(&order);
    LIST_FREE(&spare);
    return going;
}

static bool replay_to_end(Run *replay, Box pixel, History *history)
{
    return run_go_to(replay, RUN_END) && list_hits(replay, pixel.left, pixel.top, history) &&
           (replay->method->waiting_at == NULL || order_as_written(replay, history));
}

/* Where no step changes the method's state, a copy of the run can use all that it has prepared. */
static bool replay_copy(const Run *run, Box pixel, History *history)
{
    Run replay = *run;
    replay.window = replay.watched = pixel;
    replay.framebuffer = (Framebuffer){0};
    replay.watched_writes = (WriteList){0};
    replay.step = 0;
    replay.is_blank = false;
    const bool is_traced = framebuffer_fit(run->task, &replay.framebuffer, run->framebuffer.area,
                                           framebuffer_planes(&run->framebuffer)) &&
                           replay_to_end(&replay, pixel, history);
    framebuffer_free(&replay.framebuffer);
    LIST_FREE(&replay.watched_writes);
    return is_traced;
}

bool history_trace(const Run *run, int column, int row, History *history)
{
    const Box pixel = box_of_pixel(column, row);
    history->count = 0;
    if (!box_holds(run->screen->area, column, row))
        return true;
    if (!method_fills_pixels(run->method)) /* there are no writes to watch */
        return list_hits(run, column, row, history);
    if (run->method->rewind == NULL)
        return replay_copy(run, pixel, history);
    const RunSetup setup = {run->method, run->screen, run->settings, .watched = pixel,
                            .window = {0, row, run->window.right, row + 1}};
    Run replay = {0};
    const bool is_traced =
        run_start(&replay, run->task, &setup) && replay_to_end(&replay, pixel, history);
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
    cell.nearness = triangle_nearness(&triangle, column, row);
    cell.stored = run_has_limited_buffer(run) ? run->method->store(run, cell.depth) : 0;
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
