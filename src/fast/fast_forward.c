#include "fast_forward.h"

#include "zbuffer/fast/bulk.h"
#include "zbuffer/run/fill.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

enum { FEWEST_RANKED = 1 << 15, STROKES_PER_SLICE = 1 << 12 };

typedef struct {
    const Run *run;
    Box rows;
    int band_rows;
    BandWork *work;
    uint32_t target;
    size_t band_count;
    atomic_uint bands_done;
    Counts counts[POOL_MAX_THREADS];
} Sharing;

static void work_on_band(void *context, size_t index, int thread)
{
    Sharing *const job = context;
    Run band = *job->run;
    const int top = job->rows.top + (int)index * job->band_rows;
    band.thread = thread;
    band.window.top = top;
    band.window.bottom = int_min(job->rows.bottom, top + job->band_rows);
    band.counts = job->counts[thread];
    if (!task_goes_on(band.task))
        return;
    if (band.step == 0)
        framebuffer_clear(&band.framebuffer, band.window);
    job->work(&band, job->target);
    job->counts[thread] = band.counts;
    task_report(band.task, PHASE_DRAWING, atomic_fetch_add(&job->bands_done, 1) + 1,
                job->band_count);
}

bool fast_forward_in_bands(Run *run, Box rows, int band_rows, BandWork *work, uint32_t target)
{
    const int count = (int_max(0, rows.bottom - rows.top) + band_rows - 1) / band_rows;
    Sharing job = {run, rows, band_rows, work, target, .band_count = (size_t)count};
    pool_run(run->task->pool, job.band_count, work_on_band, &job);
    for (int thread = 0; thread < pool_threads(run->task->pool); thread++) {
        for (int i = 0; i < MAX_COUNTS; i++) {
            uint64_t *const total = &run->counts.of[i];
            const uint64_t own = job.counts[thread].of[i];
            if (!run->method->counters[i].is_peak)
                *total += own;
            else if (own > *total)
                *total = own;
        }
    }
    run->step = target;
    return task_goes_on(run->task);
}

static void take_steps(Run *band, uint32_t target)
{
    while (band->step < target && band->method->step(band) && task_goes_on(band->task))
        band->step++;
}

bool fast_forward_steps(Run *run, uint32_t target)
{
    return fast_forward_in_bands(run, run->framebuffer.area,
                                 screen_band_rows(run->screen, pool_threads(run->task->pool)),
                                 take_steps, target);
}

bool fast_forward_make_states(Run *run, size_t count)
{
    if (!LIST_RESERVE(run->task, &run->thread_states, count))
        return false;
    for (void *state; run->thread_states.count < count &&
                      (state = task_allocate(run->task, 1, run->method->state_size)) != NULL;)
        run->thread_states.items[run->thread_states.count++] = state;
    return run->thread_states.count >= count;
}

static void take_own_rows(Run *band, uint32_t target)
{
    band->state = band->thread_states.items[band->thread];
    band->window.top = int_max(band->window.top, (int)band->step);
    band->window.bottom = int_min(band->window.bottom, (int)target);
    band->step = (uint32_t)band->window.top;
    if (band->method->rewind(band))
        take_steps(band, (uint32_t)band->window.bottom);
}

/* The run takes the last row itself, for the report. */
bool fast_forward_rows(Run *run, uint32_t target)
{
    const int threads = pool_threads(run->task->pool);
    const Box window = run->window;
    if (!fast_forward_make_states(run, (size_t)threads) ||
        !fast_forward_in_bands(run, run->framebuffer.area, screen_band_rows(run->screen, threads),
                               take_own_rows, target - 1) ||
        !run->method->rewind(run))
        return false;
    run->window = (Box){window.left, (int)target - 1, window.right, (int)target};
    take_steps(run, target);
    run->window = window;
    return true;
}

typedef struct {
    const Run *run;
    Counts counts[POOL_MAX_THREADS];
} PartPainting;

static uint32_t facet_of_part(const void *context, uint32_t fragment)
{
    return fragment_facet(&((const PartPainting *)context)->run->fragments, fragment);
}

/* The kernels know only whole facets. */
static void paint_part(void *context, uint32_t fragment, Box window, int thread)
{
    PartPainting *const job = context;
    Run band = *job->run;
    band.window = window;
    band.counts = (Counts){{0}};
    fill_fragment(&band, fragment);
    job->counts[thread].of[COUNT_PIXEL_WRITES] += band.counts.of[COUNT_PIXEL_WRITES];
}

typedef struct {
    const Run *run;
    uint32_t place_count;
} Ranking;

static void rank_facets(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Ranking *const job = context;
    const uint32_t *const order = job->run->order.items;
    float *const ranks = job->run->ranks.items;
    for (size_t place = first; place < end; place++)
        ranks[order[place]] = place < job->place_count ? (float)(place + 1) : 0;
}

/* A painted pixel ends up with the last of its facets. So with its place in the order as each
 * facet's nearness, a Z-buffer gives the same picture. That can take the facets as they lie in
 * memory, which for a large mesh is several times as fast. */
static bool paint_by_rank(Run *run, uint32_t target)
{
    _Static_assert(MESH_MAX_FACETS < 1 << FLT_MANT_DIG, "a float holds every rank");
    const size_t count = run->order.count;
    if (!LIST_RESIZE(run->task, &run->ranks, count + 1) ||
        !LIST_RESIZE(run->task, &run->best_ranks, run->framebuffer.facets.count))
        return false;
    run->ranks.items[NO_FACET] = 0;
    pool_run_slices(run->task->pool, count, FEWEST_RANKED, rank_facets,
                    &(Ranking){run, run_places_in(run, target)});
    Framebuffer framebuffer = run->framebuffer;
    framebuffer.nearness.items = run->best_ranks.items;
    framebuffer.nearness.count = run->best_ranks.count;
    const Bulk bulk = {run->screen,
                       &framebuffer,
                       NULL,
                       {0, (uint32_t)count},
                       run->settings->cull,
                       true,
                       .ranks = run->ranks.items};
    BulkCounts counts;
    const bool is_drawn = bulk_draw(run->task, &bulk, &counts);
    run->counts.of[COUNT_PIXEL_WRITES] += counts.covered;
    run->step = target;
    return is_drawn;
}

bool fast_forward_fragments(Run *run, uint32_t target)
{
    const Planes planes = framebuffer_planes(&run->framebuffer);
    const size_t part_count = run->fragments.parts.count;
    if (planes.stored || (planes.glass && run->method->orders_in_space) ||
        2 * part_count > run->order.count)
        return fast_forward_steps(run, target);
    if (run->step == 0 && run->order.count >= FEWEST_RANKED && part_count == 0 &&
        !planes.nearness && !planes.writes)
        return paint_by_rank(run, target);
    PartPainting parts = {.run = run};
    const Bulk bulk = {run->screen,
                       &run->framebuffer,
                       run->order.count > 0 ? run->order.items : NULL,
                       {run_places_in(run, run->step), run_places_in(run, target)},
                       run->settings->cull,
                       run->method->needs_depth_buffer,
                       run->tints,
                       NULL,
                       facet_of_part,
                       paint_part,
                       &parts};
    BulkCounts counts;
    if (!bulk_draw(run->task, &bulk, &counts))
        return false;
    for (int thread = 0; thread < POOL_MAX_THREADS; thread++)
        counts.written += parts.counts[thread].of[COUNT_PIXEL_WRITES];
    run->counts.of[COUNT_PIXEL_WRITES] += counts.written;
    run->counts.of[COUNT_DEPTH_TESTS] += bulk.tests_depth ? counts.covered : 0;
    run->steps_by_bulk += bulk.tests_depth ? target - run->step : 0;
    run->step = target;
    return true;
}

bool fast_forward_check_layers(Run *run, uint64_t most)
{
    enum { FEWEST_FACETS = 64, MOST_FACETS = 1 << 14 };
    const uint32_t count = mesh_facet_count(run->screen->mesh);
    const Box area = run->framebuffer.area;
    if ((double)run->screen->mesh->triangles.count * (area.right - area.left) *
            (area.bottom - area.top) <=
        (double)most)
        return true;
    Bulk bulk = {run->screen, &run->framebuffer, .cull = run->settings->cull};
    for (uint64_t layers = 0; bulk.places.end < count;) {
        const uint32_t first = bulk.places.end;
        bulk.places = (Range){
            first, (uint32_t)int_min(
                       (int)count, (int)first + int_clamp((int)first, FEWEST_FACETS, MOST_FACETS))};
        BulkCounts counts;
        if (!bulk_draw(run->task, &bulk, &counts))
            return false;
        layers += counts.covered;
        if (layers > most)
            return task_fail(run->task,
                             &(Problem){.kind = PROBLEM_TOO_MANY_LAYERS, .high = (double)most});
    }
    return true;
}

typedef struct {
    const Run *run;
    StrokesOfSteps *project;
    uint32_t *kept; /* for each slice */
} Projecting;

static void project_slice(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Projecting *const job = context;
    const Run *const run = job->run;
    job->kept[first / STROKES_PER_SLICE] =
        job->project(run, (Range){run->step + (uint32_t)first, run->step + (uint32_t)end},
                     run->strokes.items + run->strokes.count + first);
}

/* Each slice has room for all its steps, and the gaps are closed afterwards. */
bool fast_forward_strokes(Run *run, uint32_t target, StrokesOfSteps *project, int count)
{
    const size_t steps = target - run->step;
    const size_t before = run->strokes.count;
    Projecting job = {run, project,
                      task_allocate(run->task, steps / STROKES_PER_SLICE + 1, sizeof(uint32_t))};
    const bool has_room =
        job.kept != NULL && LIST_RESERVE(run->task, &run->strokes, before + steps);
    if (has_room)
        pool_run_slices(run->task->pool, steps, STROKES_PER_SLICE, project_slice, &job);
    for (size_t first = 0; has_room && first < steps; first += STROKES_PER_SLICE) {
        const size_t kept = job.kept[first / STROKES_PER_SLICE];
        if (run->strokes.count != before + first)
            memmove(run->strokes.items + run->strokes.count, run->strokes.items + before + first,
                    kept * sizeof(Stroke));
        run->strokes.count += kept;
    }
    free(job.kept);
    run->counts.of[count] += run->strokes.count - before;
    run->step = target;
    return has_room;
}
