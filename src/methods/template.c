/* A method to copy. It works, though it is no good: each pixel keeps the first facet that covers
 * it.
 *
 * docs/change-a-method.md says how to put your copy into the menu, and run/method.h what else a
 * method may have. */
#include "zbuffer/methods/methods.h"
#include "zbuffer/run/fill.h"

enum { COUNT_COMPARISONS = FIRST_OWN_COUNT };

/* Called for each new view, before the first step. Here a step is one facet. */
static bool count_steps(Run *run)
{
    run->step_count = mesh_facet_count(run->screen->mesh);
    return true;
}

static bool takes_pixel(Run *run, int column, int row)
{
    run->counts.of[COUNT_COMPARISONS]++;
    return framebuffer_facet(&run->framebuffer, column, row) == NO_FACET;
}

/* `run->step` steps have been taken before this one. False means that the run has failed. */
static bool take_step(Run *run)
{
    const uint32_t facet = run->step + 1;
    Triangle triangle;
    for (Walk walk = run_walk(run, facet); screen_next(&walk, &triangle);) {
        for (int row = triangle.box.top; row < triangle.box.bottom; row++) {
            const Span span = triangle_span(&triangle, row);
            for (int column = span.left; column < span.right; column++)
                if (takes_pixel(run, column, row))
                    fill_pixel(run, column, row, facet, &triangle.plane);
        }
    }
    return true;
}

/* The sentence under the picture. Its wording is in res/methods.inc. */
static Sentence report_step(Run *run)
{
    return fill_report(run, TXT_REPORT_TEMPLATE);
}

/* The lines that View > Algorithm and list shows, with how often the last step ran each. */
static void explain(const Run *run, Algorithm *algorithm)
{
    const uint64_t *const counts = run->counts_of_step.of;
    algorithm_add(algorithm, 0, TXT_LINE_EACH_FACET, 1);
    algorithm_add(algorithm, 1, TXT_LINE_EACH_PIXEL, counts[COUNT_COMPARISONS]);
    algorithm_add(algorithm, 2, TXT_LINE_IF_EMPTY, counts[COUNT_PIXEL_WRITES]);
}

const Method TEMPLATE_METHOD = {
    .draws = DRAWS_FRAGMENTS,
    .counters = {COUNTS_WRITES, [COUNT_COMPARISONS] = {"comparisons",
                                                       .wording = TXT_COUNT_COMPARISONS}},
    .prepare = count_steps,
    .step = take_step,
    .explain = explain,
    .report = report_step,
};
