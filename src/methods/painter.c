/* The painter's algorithm (the depth sort of Newell, Newell and Sancha, 1972, without its tests).
 *
 * Sort the facets by depth and paint the farthest first, so that nearer ones cover them. No depth
 * is kept for any pixel. But one number, the mean X of its corners, must stand for a whole facet:
 * the picture is wrong where that number misleads, and where no order at all is right.
 *
 * A step paints all the facets of one depth, in number order. The comparisons are those of a merge
 * sort that starts from number order: about n log2 n for n facets. */
#include "zbuffer/methods/methods.h"
#include "zbuffer/run/depth_sort.h"
#include "zbuffer/run/facet_depth.h"
#include "zbuffer/run/fill.h"

enum { COUNT_COMPARISONS = FIRST_OWN_COUNT };

static bool sort_facets(Run *run)
{
    DepthSort *const sort = run->state;
    if (!depth_sort(run, sort))
        return false;
    run->counts.of[COUNT_COMPARISONS] = sort->comparisons;
    run->step_count = (uint32_t)sort->group_ends.count;
    return true;
}

/* The places in the order that the steps after `from`, up to and with `to`, paint. */
static Range places_of_steps(const Run *run, uint32_t from, uint32_t to)
{
    const DepthSort *const sort = run->state;
    return (Range){from == 0 ? 0 : sort->group_ends.items[from - 1],
                   sort->group_ends.items[to - 1]};
}

static bool paint_next_depth(Run *run)
{
    const Range places = places_of_steps(run, run->step, run->step + 1);
    for (uint32_t place = places.first; place < places.end && task_goes_on(run->task); place++)
        fill_fragment(run, run_fragment_at(run, place));
    return true;
}

static bool paint_depths(Run *run, uint32_t target)
{
    return fill_in_bulk(run, places_of_steps(run, run->step, target));
}

static Sentence report_depth(Run *run)
{
    const Range places = places_of_steps(run, run->step - 1, run->step);
    uint32_t first = NO_FACET;
    uint32_t culled = 0;
    double pixels = 0;
    for (uint32_t place = places.first; place < places.end; place++) {
        const uint32_t facet = run_fragment_at(run, place);
        const FragmentPixels own = fill_measure(run, facet);
        if (first == NO_FACET && !own.is_culled)
            first = facet;
        culled += own.is_culled;
        pixels += own.covered;
        mark_fragment(&run->marks, ROLE_CURRENT, facet);
    }
    const TextId painted = culled == 0 ? TXT_REPORT_DEPTH_PAINTED : TXT_REPORT_DEPTH_THINNED;
    return (Sentence){first == NO_FACET ? TXT_REPORT_DEPTH_CULLED : painted,
                      {{"depth", facet_depth(run->screen, run_fragment_at(run, places.first))},
                       {"drawn", places.end - places.first - culled},
                       {"first", first},
                       {"culled", culled},
                       {"pixels", pixels}}};
}

static uint32_t step_of_place(const Run *run, uint32_t place)
{
    uint32_t step = 1;
    while (places_of_steps(run, step - 1, step).end <= place)
        step++;
    return step;
}

static void release(void *state)
{
    depth_sort_free(state);
}

const Method PAINTER_METHOD = {
    .draws = DRAWS_FRAGMENTS,
    .counters = {COUNTS_WRITES, [COUNT_COMPARISONS] = {"comparisons", TXT_COUNT_SORT_COMPARISONS}},
    .state_size = sizeof(DepthSort),
    .prepare = sort_facets,
    .step = paint_next_depth,
    .fast_forward = paint_depths,
    .report = report_depth,
    .step_of_place = step_of_place,
    .release = release,
};
