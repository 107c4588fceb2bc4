/* The Z-buffer (Strasser and Catmull, 1974).
 *
 * Beside its facet, every pixel remembers how near that facet is. A new facet takes a pixel only if
 * it is nearer there. Each pixel decides for itself, so the facets may come in any order, overlap
 * in a ring or pass through each other. The price is a number for each pixel, and a test for each
 * pixel of each facet, seen or not. */
#include "zbuffer/methods/methods.h"
#include "zbuffer/run/fill.h"

static void test_pixel(Run *run, const Triangle *triangle, int column, int row)
{
    Framebuffer *const framebuffer = &run->framebuffer;
    const size_t pixel = framebuffer_index(framebuffer, column, row);
    const float nearness = triangle_nearness(triangle, column, row);

    run->counts.of[COUNT_DEPTH_TESTS]++;
    if (facet_wins(nearness, triangle->facet, framebuffer->nearness.items[pixel],
                   framebuffer->facets.items[pixel])) {
        framebuffer->nearness.items[pixel] = nearness;
        fill_span(run, row, (Span){column, column + 1}, triangle->facet);
    }
}

static bool test_next_facet(Run *run)
{
    const uint32_t fragment = run_fragment_at(run, run->step);
    Triangle triangle;
    for (Walk walk = run_walk(run, fragment); screen_next(&walk, &triangle);) {
        for (int row = triangle.box.top; row < triangle.box.bottom; row++) {
            const Span span = run_span(run, fragment, &triangle, row);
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

const Method ZBUFFER_METHOD = {
    .draws = DRAWS_FRAGMENTS,
    .is_exact = true,
    .takes_any_order = true,
    .needs_depth_buffer = true,
    .counters = {COUNTS_WRITES, COUNTS_DEPTH_TESTS},
    .prepare = fill_prepare,
    .step = test_next_facet,
    .fast_forward = fill_fast_forward,
    .report = report_facet,
};
