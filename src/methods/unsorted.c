/* No method at all: each facet is painted over whatever is there, as it comes. Sutherland, Sproull
 * and Schumacker (1974) show that every real method is a way of sorting.
 *
 * The picture is right only where the nearer facet happens to come later. This is the baseline that
 * the other methods improve on. With culling it is enough for one convex solid, because no two of
 * that solid's front facets overlap. */
#include "zbuffer/methods/methods.h"
#include "zbuffer/run/fill.h"

static bool paint_next_facet(Run *run)
{
    fill_fragment(run, run_fragment_at(run, run->step));
    return true;
}

static Sentence report_facet(Run *run)
{
    return fill_report(run, TXT_REPORT_FACET_PAINTED);
}

static void explain(const Run *run, Algorithm *algorithm)
{
    algorithm_add(algorithm, 0, TXT_LINE_EACH_FACET, 1);
    fill_explain_culling(run, algorithm);
    algorithm_add(algorithm, 1, TXT_LINE_PAINT_PIXELS, run->counts_of_step.of[COUNT_PIXEL_WRITES]);
}

const Method UNSORTED_METHOD = {
    .draws = DRAWS_FRAGMENTS,
    .obeys = {[SETTING_ORDER] = true},
    .counters = {COUNTS_WRITES},
    .prepare = fill_prepare,
    .step = paint_next_facet,
    .explain = explain,
    .report = report_facet,
    .tabulate = fill_tabulate,
    .is_idle = fill_is_idle,
};
