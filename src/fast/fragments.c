/* For the methods whose steps paint the fragments of an order: the kernels of bulk.h do that. */
#include "methods/abuffer/layers.h"
#include "route.h"

#include "zbuffer/fast/bulk.h"
#include "zbuffer/run/fill.h"

#include <float.h>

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

typedef struct {
    const Run *run;
    uint32_t place_count;
} Ranking;

static void rank_facets(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Ranking *const job = context;
    const uint32_t *const order = job->run->order.items;
    float *const ranks = room_of(job->run)->ranks.items;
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
    if (!LIST_RESIZE(run->task, &room_of(run)->ranks, count + 1) ||
        !LIST_RESIZE(run->task, &room_of(run)->best_ranks, run->framebuffer.facets.count))
        return false;
    room_of(run)->ranks.items[NO_FACET] = 0;
    pool_run_slices(run->task->pool, count, FEWEST_RANKED, rank_facets,
                    &(Ranking){run, run_places_in(run, target)});
    Framebuffer framebuffer = run->framebuffer;
    framebuffer.nearness.items = room_of(run)->best_ranks.items;
    framebuffer.nearness.count = room_of(run)->best_ranks.count;
    const Bulk bulk = {run->screen,
                       &framebuffer,
                       NULL,
                       {0, (uint32_t)count},
                       run->settings->cull,
                       true,
                       .ranks = room_of(run)->ranks.items,
                       .vectors = run->settings->vectors};
    BulkCounts counts;
    const bool is_drawn = bulk_draw(run->task, &bulk, &counts);
    run->counts.of[COUNT_PIXEL_WRITES] += counts.covered;
    run->step = target;
    return is_drawn;
}

bool advance_fragments(Run *run, uint32_t target)
{
    const Planes planes = framebuffer_planes(&run->framebuffer);
    const size_t part_count = run->fragments.parts.count;
    if (planes.stored || (planes.glass && run->method->orders_in_space) ||
        2 * part_count > run->order.count)
        return advance_by_steps(run, target);
    if (run->step == 0 && run->order.count >= FEWEST_RANKED && part_count == 0 &&
        !planes.nearness && !planes.writes)
        return paint_by_rank(run, target);
    PartPainting parts = {.run = run};
    const Bulk bulk = {run->screen,
                       &run->framebuffer,
                       run->order.count > 0 ? run->order.items : NULL,
                       {run_places_in(run, run->step), run_places_in(run, target)},
                       run->settings->cull,
                       method_has_depth_buffer(run->method),
                       run->tints,
                       NULL,
                       facet_of_part,
                       paint_part,
                       &parts,
                       run->settings->vectors};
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
