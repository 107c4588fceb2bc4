/* No method at all: each facet is painted over whatever is there, as it comes.
 *
 * The picture is right only where the nearer facet happens to come later. This is the baseline that
 * the other methods improve on. With culling it is enough for one convex solid, because no two of
 * that solid's front facets overlap. */
#include "zbuffer/methods/methods.h"
#include "zbuffer/run/fill.h"

static bool paint_next_facet(Run *run)
{
    fill_facet(run, run_facet_at(run, run->step));
    return true;
}

static void report_facet(const Run *run, Report *report)
{
    fill_report_facet(run, REPORT_FACET_PAINTED, report);
}

const Method UNSORTED = {
    .key = "unsorted",
    .draws = DRAWS_FACETS,
    .takes_any_order = true,
    .counts = {[COUNT_PIXEL_WRITES] = true},
    .prepare = fill_prepare_facet_steps,
    .step = paint_next_facet,
    .fast_forward = fill_fast_forward,
    .report = report_facet,
};
