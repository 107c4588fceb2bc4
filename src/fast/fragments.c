/* For the methods whose steps paint the fragments of an order: the kernels of bulk.h do that. */
#include "methods/abuffer/layers.h"
#include "route.h"

#include "zbuffer/fast/bulk.h"
#include "zbuffer/run/fill.h"

enum { FEWEST_RANKED = 1 << 15 };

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

/* A BSP tree with few splits keeps neighbours together, so its own order does well for longer. */
static bool gains_by_ranks(size_t count, size_t part_count)
{
    const size_t fewest = part_count > 0 ? 4 * FEWEST_RANKED : FEWEST_RANKED;
    return count >= fewest || 8 * part_count > count;
}

bool advance_fragments(Run *run, uint32_t target)
{
    const Planes planes = framebuffer_planes(&run->framebuffer);
    const size_t part_count = run->fragments.parts.count;
    if (run->step == 0 && gains_by_ranks(run->order.count, part_count) && !planes.nearness &&
        !planes.writes)
        return advance_by_rank(run, target);
    if (planes.stored || (planes.glass && run->method->orders_in_space) ||
        2 * part_count > run->order.count)
        return advance_by_steps(run, target);
    PartPainting parts = {.run = run};
    const Bulk bulk = {run->screen,
                       &run->framebuffer,
                       run->order.count > 0 ? run->order.items : NULL,
                       {run_places_in(run, run->step), run_places_in(run, target)},
                       run->settings->cull,
                       method_has_depth_buffer(run->method),
                       run->tints,
                       .facet_of_part = facet_of_part,
                       .draw_part = paint_part,
                       .context = &parts,
                       .vectors = run->settings->vectors};
    BulkCounts counts;
    if (!bulk_draw(run->task, &bulk, &counts))
        return false;
    for (int thread = 0; thread < POOL_MAX_THREADS; thread++)
        counts.written += parts.counts[thread].of[COUNT_PIXEL_WRITES];
    run->counts.of[COUNT_PIXEL_WRITES] += counts.written;
    run->counts.of[COUNT_DEPTH_TESTS] += bulk.tests_depth ? counts.covered : 0;

    run->step = target;
    return true;
}

static bool check_layers(Run *run, uint64_t most)
{
    enum { FEWEST_FACETS = 64, MOST_FACETS = 1 << 14 };
    const uint32_t count = mesh_facet_count(run->screen->mesh);
    const Box area = run->framebuffer.area;
    if ((double)run->screen->mesh->triangles.count * (area.right - area.left) *
            (area.bottom - area.top) <=
        (double)most)
        return true;
    Bulk bulk = {run->screen, &run->framebuffer, .cull = run->settings->cull,
                 .vectors = run->settings->vectors};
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

bool prepare_within_layers(Run *run)
{
    return check_layers(run, MOST_LAYERS) && run->method->prepare(run);
}
