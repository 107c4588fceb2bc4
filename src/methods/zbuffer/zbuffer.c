/* The Z-buffer (Strasser and Catmull, 1974).
 *
 * Beside its facet, every pixel remembers how near that facet is. A new facet takes a pixel only if
 * it is nearer there. Each pixel decides for itself, so the facets may come in any order, overlap
 * in a ring or pass through each other. The price is a number for each pixel, and a test for each
 * pixel of each facet, seen or not.
 *
 * A step is one facet. limited.c has the same method with a buffer of a few bits. */
#include "limited.h"
#include "zbuffer/methods/methods.h"
#include "zbuffer/run/fill.h"

static void test_pixel(Run *run, const Triangle *triangle, int column, int row)
{
    const size_t pixel = framebuffer_index(&run->framebuffer, column, row);
    float *const held = &run->framebuffer.nearness.items[pixel];
    const float nearness = triangle_nearness(triangle, column, row);
    run->counts.of[COUNT_DEPTH_TESTS]++;
    if (facet_wins(nearness, triangle->facet, *held, run->framebuffer.facets.items[pixel])) {
        *held = nearness;
        fill_pixel(run, column, row, triangle->facet, &triangle->plane);
    }
}

static bool test_next_facet(Run *run)
{
    if (run_has_limited_buffer(run))
        return limited_test_next_facet(run);
    Triangle triangle;
    for (Walk walk = run_walk(run, run_fragment_at(run, run->step));
         screen_next(&walk, &triangle);) {
        for (int row = triangle.box.top; row < triangle.box.bottom; row++) {
            const Span span = triangle_span(&triangle, row);
            for (int column = span.left; column < span.right; column++)
                test_pixel(run, &triangle, column, row);
        }
    }
    return true;
}

static Sentence report_facet(Run *run)
{
    return fill_report(run, TXT_REPORT_FACET_TESTED);
}

static void explain(const Run *run, Algorithm *algorithm)
{
    const uint64_t *const counts = run->counts_of_step.of;
    algorithm_add(algorithm, 0, TXT_LINE_CLEAR_DEPTHS, 0);
    algorithm_add(algorithm, 0, TXT_LINE_EACH_FACET, 1);
    fill_explain_culling(run, algorithm);
    algorithm_add(algorithm, 1, TXT_LINE_EACH_PIXEL, counts[COUNT_DEPTH_TESTS]);
    algorithm_add(algorithm, 2, TXT_LINE_FIND_DEPTH, counts[COUNT_DEPTH_TESTS]);
    algorithm_add(algorithm, 2, TXT_LINE_IF_NEARER, counts[COUNT_PIXEL_WRITES]);
}

const Method ZBUFFER_METHOD = {
    .draws = DRAWS_FRAGMENTS,
    .is_exact = true,
    .obeys = {[SETTING_ORDER] = true, [SETTING_DEPTH_BITS] = true},
    .counters = {COUNTS_WRITES, COUNTS_DEPTH_TESTS},
    .prepare = fill_prepare,
    .step = test_next_facet,
    .explain = explain,
    .report = report_facet,
    .tabulate = fill_tabulate,
    .store = limited_store,
    .is_idle = fill_is_idle,
};
