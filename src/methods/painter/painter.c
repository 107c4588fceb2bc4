/* The painter's algorithm (Newell, Newell and Sancha, 1972; they go on to mend its mistakes).
 *
 * Sort the facets by depth and paint the farthest first, so that nearer ones cover them. No depth
 * is kept for any pixel. But one number, the mean X of its corners, must stand for a whole facet:
 * the picture is wrong where that number misleads, and where no order at all is right.
 *
 * A step paints all the facets of one depth, in number order. The comparisons are those of a merge
 * sort that starts from number order: about n log2 n for n facets. */
#include "depth_sort.h"
#include "fast/fast_forward.h"
#include "zbuffer/methods/methods.h"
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

static uint32_t facets_in(const Run *run, uint32_t steps)
{
    const DepthSort *const sort = run->state;
    return steps == 0 ? 0 : sort->group_ends.items[steps - 1];
}

/* The places in the order that steps `from` + 1 to `to` paint. */
static Range places_of_steps(const Run *run, uint32_t from, uint32_t to)
{
    return (Range){facets_in(run, from), facets_in(run, to)};
}

static bool paint_next_depth(Run *run)
{
    const Range places = places_of_steps(run, run->step, run->step + 1);
    for (uint32_t place = places.first; place < places.end && task_goes_on(run->task); place++)
        fill_fragment(run, run_fragment_at(run, place));
    return true;
}

static Sentence report_depth(Run *run)
{
    const Range places = places_of_steps(run, run->step - 1, run->step);
    uint32_t first = NO_FACET;
    uint32_t culled = 0;
    for (uint32_t place = places.first; place < places.end; place++) {
        const uint32_t facet = run_fragment_at(run, place);
        const bool is_culled = run->settings->cull && fill_measure(run, facet).is_culled;
        if (first == NO_FACET && !is_culled)
            first = facet;
        culled += is_culled;
        mark_fragment(&run->marks, ROLE_CURRENT, facet);
    }
    TextId wording =
        places.end - places.first == 1 ? TXT_REPORT_DEPTH_ALONE : TXT_REPORT_DEPTH_PAINTED;
    if (culled > 0)
        wording = first == NO_FACET ? TXT_REPORT_DEPTH_CULLED : TXT_REPORT_DEPTH_PARTLY_CULLED;
    return (Sentence){wording,
                      {{"depth", facet_depth(run->screen, run_fragment_at(run, places.first))},
                       {"drawn", places.end - places.first - culled},
                       {"first", first},
                       {"culled", culled}}};
}

static void release(void *state)
{
    depth_sort_free(state);
}

const Method PAINTER_METHOD = {
    .draws = DRAWS_FRAGMENTS,
    .keeps_to_window = true,
    .counters = {COUNTS_WRITES, [COUNT_COMPARISONS] = {"comparisons",
                                                       .wording = TXT_COUNT_SORT_COMPARISONS}},
    .state_size = sizeof(DepthSort),
    .prepare = sort_facets,
    .step = paint_next_depth,
    .fast_forward = fast_forward_fragments,
    .report = report_depth,
    .tabulate = fill_tabulate,
    .is_idle = fill_is_idle,
    .places_in = facets_in,
    .release = release,
};
