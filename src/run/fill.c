#include "zbuffer/run/fill.h"

#include "zbuffer/raster/bulk.h"
#include "zbuffer/run/facet_depth.h"

static void note_writes(Run *run, int row, Span span, uint32_t facet)
{
    Framebuffer *const framebuffer = &run->framebuffer;
    for (int column = span.left; run->count_writes && column < span.right; column++) {
        uint8_t *const writes =
            &framebuffer->writes.items[framebuffer_index(framebuffer, column, row)];
        *writes = (uint8_t)(*writes + (*writes < UINT8_MAX));
    }
    const Box written = {span.left, row, span.right, row + 1};
    /* A failure here stops the task, and with it the run. */
    if (!box_is_empty(box_overlap(written, run->watched)))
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
    if (run->count_writes || row == run->watched.top)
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

void fill_fragment(Run *run, uint32_t fragment)
{
    Triangle triangle;
    for (Walk walk = run_walk(run, fragment); screen_next(&walk, &triangle);)
        for (int row = triangle.box.top; row < triangle.box.bottom; row++)
            fill_span(run, row, run_span(run, fragment, &triangle, row), triangle.facet);
}

FragmentPixels fill_measure(const Run *run, uint32_t fragment)
{
    const uint32_t facet = fragment_facet(&run->fragments, fragment);
    FragmentPixels pixels = {0};
    Triangle triangle;
    for (Walk walk = run_walk(run, fragment); screen_next(&walk, &triangle);) {
        for (int row = triangle.box.top; row < triangle.box.bottom; row++) {
            const Span span = run_span(run, fragment, &triangle, row);
            pixels.covered += span.right - span.left;
            for (int column = span.left; column < span.right; column++)
                pixels.shown += framebuffer_facet(&run->framebuffer, column, row) == facet;
        }
    }
    pixels.is_culled =
        pixels.covered == 0 && run->settings->cull && screen_faces_away(run->screen, facet);
    return pixels;
}

bool fill_prepare(Run *run)
{
    run->step_count = run_place_count(run);
    return true;
}

bool fill_in_bulk(Run *run, Range places)
{
    const Bulk bulk = {run->screen, &run->framebuffer,
                       run->order.count > 0 ? run->order.items : NULL, places, run->settings->cull};
    BulkCounts counts;
    if (!bulk_draw(run->task, &bulk, &counts))
        return false;
    run->counts.of[COUNT_PIXEL_WRITES] += counts.written;
    if (run->method->needs_depth_buffer)
        run->counts.of[COUNT_DEPTH_TESTS] += counts.covered;
    return true;
}

bool fill_fast_forward(Run *run, uint32_t target)
{
    return fill_in_bulk(run, (Range){run->step, target});
}

Sentence fill_report(Run *run, TextId wording)
{
    const uint32_t fragment = run_fragment_at(run, run->step - 1);
    const FragmentPixels pixels = fill_measure(run, fragment);
    if (pixels.covered == 0)
        wording = pixels.is_culled ? TXT_REPORT_FACET_CULLED : TXT_REPORT_FACET_MISSED;
    mark_fragment(&run->marks, ROLE_CURRENT, fragment);
    return (Sentence){wording,
                      {{"facet", fragment_facet(&run->fragments, fragment)},
                       {"pixels", pixels.covered},
                       {"written", pixels.shown},
                       {"rejected", pixels.covered - pixels.shown}}};
}

bool fill_draws_nothing(const Run *run, Range places)
{
    Triangle triangle;
    for (uint32_t place = places.first; place < places.end; place++) {
        Walk walk = run_walk(run, run_fragment_at(run, place));
        if (screen_next(&walk, &triangle))
            return false;
    }
    return true;
}

bool fill_is_idle(const Run *run, uint32_t step)
{
    return fill_draws_nothing(run, (Range){step - 1, step});
}

/* A long order is listed from a little before the present step. */
void fill_tabulate(const Run *run, Table *table)
{
    enum { ROWS_BEFORE = 3 };
    *table = (Table){TXT_TABLE_ORDER, .columns = {{"step", TXT_COLUMN_STEP, false},
                                                  {"facet", TXT_COLUMN_FACET, false},
                                                  {"depth", TXT_COLUMN_MEAN_DEPTH, false}}};
    const uint32_t count = run_place_count(run);
    const uint32_t done = run->step == 0 ? 0 : run_places_in(run, run->step - 1);
    uint32_t place =
        (uint32_t)int_clamp((int)done - ROWS_BEFORE, 0, int_max(0, (int)count - TABLE_ROWS));
    for (uint32_t step = run_step_of_place(run, place);
         place < count && table->row_count < TABLE_ROWS; place++) {
        const uint32_t facet = fragment_facet(&run->fragments, run_fragment_at(run, place));
        step += place == run_places_in(run, step);
        table_add(table,
                  (TableRow){{step, facet, facet_depth(run->screen, facet)}, step == run->step});
    }
    table->total = count;
}
