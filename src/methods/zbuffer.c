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
    const uint32_t facet = run_facet_at(run, run->step);
    Triangle triangle;
    for (Walk walk = screen_walk_facet(run->screen, facet, run->options.cull);
         screen_next(&walk, &triangle);) {
        for (int row = triangle.box.top; row < triangle.box.bottom; row++) {
            const Span span = triangle_span(&triangle, row);
            for (int column = span.left; column < span.right; column++)
                test_pixel(run, &triangle, column, row);
        }
    }
    return true;
}

static void report_facet(const Run *run, Report *report)
{
    fill_report_facet(run, REPORT_FACET_TESTED, report);
}

const Method ZBUFFER = {
    .key = "zbuffer",
    .draws = DRAWS_FACETS,
    .is_exact = true,
    .takes_any_order = true,
    .needs_depth_plane = true,
    .counts = {[COUNT_PIXEL_WRITES] = true, [COUNT_DEPTH_TESTS] = true},
    .prepare = fill_prepare_facet_steps,
    .step = test_next_facet,
    .fast_forward = fill_fast_forward,
    .report = report_facet,
};
