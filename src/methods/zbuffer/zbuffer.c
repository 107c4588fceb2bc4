/* The Z-buffer (Strasser and Catmull, 1974).
 *
 * Beside its facet, every pixel remembers how near that facet is. A new facet takes a pixel only if
 * it is nearer there. Each pixel decides for itself, so the facets may come in any order, overlap
 * in a ring or pass through each other. The price is a number for each pixel, and a test for each
 * pixel of each facet, seen or not.
 *
 * A real buffer has only so many bits. It keeps a rounded value, and where two facets round to the
 * same one, the first stays, whichever is nearer. That is z-fighting. */
#include "fast/fast_forward.h"
#include "zbuffer/methods/methods.h"
#include "zbuffer/raster/exact_depth.h"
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
        fill_span(run, row, (Span){column, column + 1}, triangle->facet, &triangle->plane);
    }
}

static void test_pixel_in_few_bits(Run *run, const Triangle *triangle, double depth, int column,
                                   int row)
{
    Framebuffer *const framebuffer = &run->framebuffer;
    const size_t pixel = framebuffer_index(framebuffer, column, row);
    const double value = depth_store(&run->depth_format, depth);

    run->counts.of[COUNT_DEPTH_TESTS]++;
    if (framebuffer->facets.items[pixel] == NO_FACET ||
        stored_is_nearer(&run->depth_format, value, framebuffer->stored.items[pixel])) {
        framebuffer->stored.items[pixel] = value;
        fill_span(run, row, (Span){column, column + 1}, triangle->facet, &triangle->plane);
    }
}

static bool test_next_facet(Run *run)
{
    const uint32_t fragment = run_fragment_at(run, run->step);
    const bool has_few_bits = run_has_limited_buffer(run);
    Triangle triangle;
    for (Walk walk = run_walk(run, fragment); screen_next(&walk, &triangle);) {
        const ExactDepth plane = has_few_bits ? exact_depth_of(&walk) : (ExactDepth){0};
        for (int row = triangle.box.top; row < triangle.box.bottom; row++) {
            const Span span = run_span(run, fragment, &triangle, row);
            for (int column = span.left; column < span.right; column++) {
                if (has_few_bits)
                    test_pixel_in_few_bits(
                        run, &triangle, exact_depth_at(&plane, &run->screen->camera, column, row),
                        column, row);
                else
                    test_pixel(run, &triangle, column, row);
            }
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
    .keeps_to_window = true,
    .counters = {COUNTS_WRITES, COUNTS_DEPTH_TESTS},
    .prepare = fill_prepare,
    .step = test_next_facet,
    .fast_forward = fast_forward_fragments,
    .report = report_facet,
    .tabulate = fill_tabulate,
    .is_idle = fill_is_idle,
};
