/* A real depth buffer has only so many bits. It keeps a rounded value, and where two facets round
 * to the same one, the first stays, whichever is nearer. That is z-fighting. */
#include "limited.h"

#include "zbuffer/methods/depth_format.h"
#include "zbuffer/raster/exact_depth.h"
#include "zbuffer/run/fill.h"

static void test_row(Run *run, const DepthFormat *format, const Triangle *triangle,
                     const ExactDepth *plane, int row)
{
    Framebuffer *const framebuffer = &run->framebuffer;
    const Span span = triangle_span(triangle, row);
    for (int column = span.left; column < span.right; column++) {
        const size_t pixel = framebuffer_index(framebuffer, column, row);
        const double value =
            depth_store(format, exact_depth_at(plane, &run->screen->camera, column, row));
        run->counts.of[COUNT_DEPTH_TESTS]++;
        if (framebuffer->facets.items[pixel] == NO_FACET ||
            stored_is_nearer(format, value, framebuffer->stored.items[pixel])) {
            framebuffer->stored.items[pixel] = value;
            fill_pixel(run, column, row, triangle->facet, &triangle->plane);
        }
    }
}

bool limited_test_next_facet(Run *run)
{
    Triangle triangle;
    for (Walk walk = run_walk(run, run_fragment_at(run, run->step));
         screen_next(&walk, &triangle);) {
        const DepthFormat format = depth_format_of(run->settings);
        const ExactDepth plane = exact_depth_of(&walk);
        for (int row = triangle.box.top; row < triangle.box.bottom; row++)
            test_row(run, &format, &triangle, &plane, row);
    }
    return true;
}

double limited_store(const Run *run, double depth)
{
    const DepthFormat format = depth_format_of(run->settings);
    return depth_store(&format, depth);
}
