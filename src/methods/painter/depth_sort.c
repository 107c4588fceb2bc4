#include "merge_sort.h"

#include "zbuffer/run/facet_depth.h"

enum { FACETS_PER_SLICE = 1 << 14, MOST_MERGED = 64 };

static const double SAME_DEPTH_IN_RADII = 1e-13;

typedef struct {
    Run *run;
    DepthSort *sort;
} Measuring;

static void measure_facets(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Measuring *const job = context;
    for (size_t i = first; i < end; i++)
        job->sort->depths.items[i] = facet_depth_offset(job->run->screen, (uint32_t)i + 1);
}

static bool sort_plainly(Run *run, DepthSort *sort)
{
    uint32_t *const facets = run->order.items;
    const uint32_t count = (uint32_t)run->order.count;
    for (uint32_t place = 0; place < count; place++)
        facets[place] = place + 1;
    sort->comparisons = merge_sort(sort, facets, sort->spare.items, count);
    for (uint32_t end = 1; end <= count; end++)
        if ((end == count || !have_same_depth(sort, facets[end - 1], facets[end])) &&
            !LIST_PUSH(run->task, &sort->group_ends, end))
            return false;
    return true;
}

bool depth_sort(Run *run, DepthSort *sort)
{
    const uint32_t count = mesh_facet_count(run->screen->mesh);
    if (!LIST_RESIZE(run->task, &sort->depths, count) ||
        !LIST_RESIZE(run->task, &sort->spare, count) || !LIST_RESIZE(run->task, &run->order, count))
        return false;
    sort->same_depth = SAME_DEPTH_IN_RADII * run->screen->camera.viewpoint.radius;
    sort->group_ends.count = 0;
    pool_run_slices(run->task->pool, count, FACETS_PER_SLICE, measure_facets,
                    &(Measuring){run, sort});
    return count <= MOST_MERGED || run->screen->vectors == VECTORS_NONE ? sort_plainly(run, sort)
                                                                        : radix_sort(run, sort);
}

void depth_sort_free(DepthSort *sort)
{
    LIST_FREE(&sort->depths);
    LIST_FREE(&sort->group_ends);
    LIST_FREE(&sort->spare);
    LIST_FREE(&sort->keys);
    LIST_FREE(&sort->spare_keys);
}
