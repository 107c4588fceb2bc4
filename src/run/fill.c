#include "zbuffer/run/fill.h"

#include "zbuffer/raster/bulk.h"

static void note_writes(Run *run, int row, Span span, uint32_t facet)
{
    Framebuffer *const framebuffer = &run->framebuffer;
    for (int column = span.left; run->options.count_writes && column < span.right; column++) {
        uint8_t *const writes =
            &framebuffer->writes.items[framebuffer_index(framebuffer, column, row)];
        *writes = (uint8_t)(*writes + (*writes < UINT8_MAX));
    }
    const Box written = {span.left, row, span.right, row + 1};
    /* A failure here stops the task, and with it the run. */
    if (!box_is_empty(box_overlap(written, run->options.watched)))
        (void)LIST_PUSH(run->task, &run->watched_writes, ((Write){facet, run->step + 1}));
}

void fill_span(Run *run, int row, Span span, uint32_t facet)
{
    if (span.left >= span.right)
        return;
    uint32_t *const pixels =
        &run->framebuffer.facets.items[framebuffer_index(&run->framebuffer, span.left, row)];
    const int count = span.right - span.left;
    for (int i = 0; i < count; i++)
        pixels[i] = facet;
    run->counts.of[COUNT_PIXEL_WRITES] += (uint64_t)count;
    if (run->options.count_writes || row == run->options.watched.top)
        note_writes(run, row, span, facet);
}

void fill_triangle(Run *run, const Triangle *triangle, Box within)
{
    const Box box = box_overlap(triangle->box, within);
    for (int row = box.top; row < box.bottom; row++) {
        const Span span = triangle_span(triangle, row);
        fill_span(run, row, (Span){int_max(span.left, box.left), int_min(span.right, box.right)},
                  triangle->facet);
    }
}

void fill_facet(Run *run, uint32_t facet)
{
    Triangle triangle;
    for (Walk walk = screen_walk_facet(run->screen, facet, run->options.cull);
         screen_next(&walk, &triangle);)
        fill_triangle(run, &triangle, triangle.box);
}

FacetPixels fill_measure(const Run *run, uint32_t facet)
{
    FacetPixels pixels = {0, 0};
    Triangle triangle;
    for (Walk walk = screen_walk_facet(run->screen, facet, run->options.cull);
         screen_next(&walk, &triangle);) {
        for (int row = triangle.box.top; row < triangle.box.bottom; row++) {
            const Span span = triangle_span(&triangle, row);
            pixels.covered += span.right - span.left;
            for (int column = span.left; column < span.right; column++)
                pixels.shown += framebuffer_facet(&run->framebuffer, column, row) == facet;
        }
    }
    return pixels;
}

bool fill_prepare_facet_steps(Run *run)
{
    run->step_count = mesh_facet_count(run->screen->mesh);
    return true;
}

bool fill_in_bulk(Run *run, Range places)
{
    const Bulk bulk = {run->screen, &run->framebuffer,
                       run->order.count > 0 ? run->order.items : NULL, places, run->options.cull};
    BulkCounts counts;
    if (!bulk_draw(run->task, &bulk, &counts))
        return false;
    run->counts.of[COUNT_PIXEL_WRITES] += counts.written;
    if (run->method->needs_depth_plane)
        run->counts.of[COUNT_DEPTH_TESTS] += counts.covered;
    return true;
}

bool fill_fast_forward(Run *run, uint32_t target)
{
    return fill_in_bulk(run, (Range){run->step, target});
}

void fill_report_facet(const Run *run, ReportKind kind, Report *report)
{
    const uint32_t facet = run_facet_at(run, run->step - 1);
    const FacetPixels pixels = fill_measure(run, facet);
    if (pixels.covered == 0)
        kind = run->options.cull && screen_faces_away(run->screen, facet) ? REPORT_FACET_CULLED
                                                                          : REPORT_FACET_MISSED;
    report->sentence =
        (Sentence){kind, {facet, pixels.covered, pixels.shown, pixels.covered - pixels.shown}};
    report->places = (Range){run->step - 1, run->step};
}
