#include "zbuffer/run/run.h"

#include "zbuffer/base/random.h"
#include "zbuffer/base/system.h"

enum { STEPS_BETWEEN_REPORTS = 256 };

static void release_route(Run *run)
{
    if (run->route_state != NULL)
        run->route->release(run);
    free(run->route_state);
    run->route_state = NULL;
}

static void release_state(Run *run)
{
    release_route(run);
    if (run->state != NULL && run->method->release != NULL)
        run->method->release(run->state);
    free(run->state);
    run->state = NULL;
    run->views_of_tree = 0;
    fragments_free(&run->fragments);
}

static bool arrange_facets(Run *run)
{
    const Order order = run->method->obeys[SETTING_ORDER] ? run->settings->order : ORDER_NUMBER;
    const uint32_t count = order == ORDER_NUMBER ? 0 : mesh_facet_count(run->screen->mesh);
    if (!LIST_RESIZE(run->task, &run->order, count))
        return false;
    uint32_t *const facets = run->order.items;
    for (uint32_t place = 0; place < count; place++)
        facets[place] = count - place;

    /* Fisher and Yates: each place in turn takes one of the facets that are left. */
    Random random = {(uint64_t)run->settings->seed};
    for (uint32_t place = 0; order == ORDER_SHUFFLE && place < count; place++) {
        const uint32_t drawn = place + random_below(&random, count - place);
        const uint32_t facet = facets[drawn];
        facets[drawn] = facets[place];
        facets[place] = facet;
    }
    return true;
}

static bool rewind_run(Run *run)
{
    run->step = run->steps_by_route = run->counted_step = 0;
    run->is_blank = false;
    run->counts = run->counts_when_prepared;
    for (int kind = 0; kind < STROKE_KINDS; kind++)
        run->strokes[kind].count = 0;
    run->watched_writes.count = 0;
    return run->method->rewind == NULL || run->method->rewind(run);
}

/* A tree that was cancelled half way is thrown away. */
static bool make_state(Run *run)
{
    if (run->state == NULL)
        run->state = task_allocate(run->task, 1, run->method->state_size);
    if (run->state == NULL || run->method->build == NULL || run->views_of_tree > 0)
        return run->state != NULL;
    const double start = system_now_ms();
    const bool is_built = run->method->build(run);
    run->build_ms = system_now_ms() - start;
    task_report(run->task, PHASE_DRAWING, 0, 1);
    if (!is_built)
        release_state(run);
    return is_built;
}

static bool prepare(Run *run)
{
    const Route *const route = run->route;
    if (route != NULL && run->route_state == NULL &&
        (run->route_state = task_allocate(run->task, 1, route->state_size)) == NULL)
        return false;
    return (route != NULL && route->prepare != NULL ? route->prepare : run->method->prepare)(run);
}

bool run_start(Run *run, Task *task, const RunSetup *setup)
{
    if (run->method != setup->method)
        release_state(run);
    if (run->route != setup->route)
        release_route(run);
    run->task = run->marks.task = task;
    run->route = setup->route;
    run->method = setup->method;
    run->screen = setup->screen;
    run->settings = setup->settings;
    run->tints = setup->tints;
    run->watched = setup->watched;
    run->window = box_is_empty(setup->window) ? screen_picture(run->screen) : setup->window;
    run->fragments.mesh = run->screen->mesh;
    run->counts = (Counts){{0}};
    const Box area = method_fills_pixels(run->method) ? run->screen->area : (Box){0, 0, 0, 0};
    Planes planes = setup->notes;
    planes.nearness |= method_has_depth_buffer(run->method);
    planes.stored = run_has_limited_buffer(run);
    if (!make_state(run))
        return false;
    run->views_of_tree += run->method->build != NULL;
    if (!framebuffer_fit(task, &run->framebuffer, area, planes) || !arrange_facets(run) ||
        !fragments_aim(task, &run->fragments, &run->screen->camera) || !prepare(run))
        return false;
    run->counts_when_prepared = run->counts;
    return rewind_run(run);
}

/* A route does not stop to watch a pixel, and a single step does not repay its start. */
static bool take_route(Run *run, uint32_t target)
{
    const uint32_t before = run->step;
    if (run->route == NULL || !box_is_empty(run->watched) || target - before <= 1)
        return true;
    const bool is_taken = run->route->advance(run, target) && task_goes_on(run->task);
    run->steps_by_route += run->step - before;
    return is_taken;
}

bool run_go_to(Run *run, uint32_t target)
{
    if (target > run->step_count)
        target = run->step_count;
    if (target < run->step && !rewind_run(run))
        return false;
    if (!take_route(run, target))
        return false;
    if (run->step == 0 && !run->is_blank) {
        framebuffer_clear(&run->framebuffer, run->window);
        run->is_blank = true;
    }
    /* The count is read afresh, for the method that learns it with its last step. */
    for (; run->step < target && run->step < run->step_count; run->step++) {
        const Counts before = run->counts;
        if (!run->method->step(run) || !task_goes_on(run->task))
            return false;
        for (int i = 0; i < MAX_COUNTS; i++)
            run->counts_of_step.of[i] = run->counts.of[i] - before.of[i];
        run->counted_step = run->step + 1;
        if (run->step % STEPS_BETWEEN_REPORTS == 0)
            task_report(run->task, PHASE_DRAWING, run->step, target);
    }
    return true;
}

Sentence run_report(Run *run)
{
    run->marks.list.count = 0;
    return run->step == 0 ? (Sentence){.wording = TXT_REPORT_NOT_BEGUN} : run->method->report(run);
}

void run_mark_result(Run *run)
{
    size_t kept = 0;
    if (run->fragments.cuts.count > 0 && run->settings->highlight) {
        run_report(run);
        for (size_t i = 0; i < run->marks.list.count; i++)
            if (run->marks.list.items[i].role == ROLE_CUT)
                run->marks.list.items[kept++] = run->marks.list.items[i];
    }
    run->marks.list.count = kept;
}

uint32_t run_next_busy_step(const Run *run)
{
    enum { MOST_LOOKED_AT = 1 << 13 };
    uint32_t step = run->step + 1;
    while (run->method->is_idle != NULL && step < run->step_count &&
           step < run->step + MOST_LOOKED_AT && run->method->is_idle(run, step))
        step++;
    return step;
}

uint32_t run_places_in(const Run *run, uint32_t steps)
{
    return run->method->places_in == NULL ? steps : run->method->places_in(run, steps);
}

uint32_t run_step_of_place(const Run *run, uint32_t place)
{
    Range steps = {0, run->step_count}; /* the first has not drawn it, and the last has */
    while (steps.end - steps.first > 1) {
        const uint32_t middle = (steps.first + steps.end) / 2;
        *(run_places_in(run, middle) > place ? &steps.end : &steps.first) = middle;
    }
    return steps.end;
}

bool run_list_facets(const Run *run, IndexList *facets)
{
    const size_t count = mesh_facet_count(run->screen->mesh);
    bool *const is_listed = task_allocate(run->task, count + 1, sizeof *is_listed);
    const bool has_room = is_listed != NULL && LIST_RESERVE(run->task, facets, count);
    facets->count = 0;
    for (uint32_t place = 0; has_room && place < run_place_count(run); place++) {
        const uint32_t facet = fragment_facet(&run->fragments, run_fragment_at(run, place));
        if (!is_listed[facet])
            facets->items[facets->count++] = facet;
        is_listed[facet] = true;
    }
    free(is_listed);
    return has_room;
}

void run_free(Run *run)
{
    release_state(run);
    framebuffer_free(&run->framebuffer);
    LIST_FREE(&run->order);
    for (int kind = 0; kind < STROKE_KINDS; kind++)
        LIST_FREE(&run->strokes[kind]);
    LIST_FREE(&run->watched_writes);
    LIST_FREE(&run->marks.list);
}
