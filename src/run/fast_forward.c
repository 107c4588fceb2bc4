#include "zbuffer/run/fast_forward.h"

#include "zbuffer/raster/bulk.h"
#include "zbuffer/run/fill.h"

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
    return task_goes_on(run->task);
}

static void take_steps(Run *band, uint32_t target)
{
    while (band->step < target && band->method->step(band) && task_goes_on(band->task))
        band->step++;
}

/* Every band looks at every fragment, so a fine mesh gets few bands. */
bool fast_forward_steps(Run *run, uint32_t target)
{
    enum { VISITS = 100000, MOST_ROUNDS = 16 };
    const Box area = run->framebuffer.area;
    const int rounds = int_clamp((int)(VISITS / (run_place_count(run) + 1)), 1, MOST_ROUNDS);
    const int bands = rounds * pool_threads(run->task->pool);
    return fast_forward_in_bands(run, area, (area.bottom - area.top) / bands + 1, take_steps,
                                 target);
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

bool fast_forward_fragments(Run *run, uint32_t target)
{
    const Planes planes = framebuffer_planes(&run->framebuffer);
    if (planes.stored || planes.glass || 2 * run->fragments.parts.count > run->order.count)
        return fast_forward_steps(run, target);
    PartPainting parts = {.run = run};
    const Bulk bulk = {run->screen,
                       &run->framebuffer,
                       run->order.count > 0 ? run->order.items : NULL,
                       {run_places_in(run, run->step), run_places_in(run, target)},
                       run->settings->cull,
                       run->method->needs_depth_buffer,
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
