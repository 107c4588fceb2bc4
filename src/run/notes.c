#include "notes.h"

#include "zbuffer/run/judge.h"

/* Keeps the nearness of the last write. The Z-buffer does that itself, and never writes out of
 * order. */
static void keep_nearness(Run *run, int row, Span span, uint32_t facet, const DepthPlane *plane)
{
    Framebuffer *const framebuffer = &run->framebuffer;
    const bool is_glass = framebuffer->glass.count > 0;
    const float slack = is_glass ? judge_slack(run, plane) : 0;
    size_t pixel = framebuffer_index(framebuffer, span.left, row);
    for (int column = span.left; column < span.right; column++, pixel++) {
        const float nearness = plane_nearness(plane, column, row);
        if (is_glass && facet_wins(framebuffer->nearness.items[pixel],
                                   framebuffer->facets.items[pixel], nearness + slack, facet))
            framebuffer->glass.items[pixel] |= GLASS_OUT_OF_ORDER;
        framebuffer->nearness.items[pixel] = nearness - slack;
    }
}

void notes_keep(Run *run, int row, Span span, uint32_t facet, const DepthPlane *plane)
{
    Framebuffer *const framebuffer = &run->framebuffer;
    const size_t first = framebuffer_index(framebuffer, span.left, row);
    const size_t end = first + (size_t)(span.right - span.left);
    for (size_t pixel = first; framebuffer->writes.count > 0 && pixel < end; pixel++)
        framebuffer->writes.items[pixel]++;
    for (size_t pixel = first; framebuffer->glass.count > 0 && pixel < end; pixel++)
        framebuffer->glass.items[pixel] =
            GLASS_BLEND(framebuffer->glass.items[pixel], run->tints[facet]);
    if (framebuffer->nearness.count > 0 && !method_has_depth_buffer(run->method))
        keep_nearness(run, row, span, facet, plane);
    /* A failure here stops the task, and with it the run. */
    if (!box_is_empty(box_overlap((Box){span.left, row, span.right, row + 1}, run->watched)))
        (void)LIST_PUSH(run->task, &run->watched_writes, ((Write){facet, run->step + 1}));
}
