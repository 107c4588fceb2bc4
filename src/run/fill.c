#include "zbuffer/run/fill.h"

#include "notes.h"

void fill_span(Run *run, int row, Span span, uint32_t facet, const DepthPlane *plane)
{
    Framebuffer *const framebuffer = &run->framebuffer;
    const int count = span.right - span.left;
    if (count <= 0)
        return;
    if (framebuffer->writes.count + framebuffer->nearness.count > 0 || row == run->watched.top)
        notes_keep(run, row, span, facet, plane);
    uint32_t *const pixels =
        &framebuffer->facets.items[framebuffer_index(framebuffer, span.left, row)];
    for (int i = 0; i < count; i++)
        pixels[i] = facet;
    run->counts.of[COUNT_PIXEL_WRITES] += (uint64_t)count;
}

void fill_triangle(Run *run, const Triangle *triangle, Box within)
{
    const Box box = box_overlap(triangle->box, within);
    for (int row = box.top; row < box.bottom; row++) {
        const Span span =
            box.right - box.left == 1 /* one pixel needs no division */
                ? (Span){box.left, box.left + triangle_covers(triangle, box.left, row)}
                : triangle_span(triangle, row);
        fill_span(run, row, (Span){int_max(span.left, box.left), int_min(span.right, box.right)},
                  triangle->facet, &triangle->plane);
    }
}

void fill_fragment(Run *run, uint32_t fragment)
{
    Triangle triangle;
    for (Walk walk = run_walk(run, fragment); screen_next(&walk, &triangle);) {
        const Box box = fragment_box(&run->fragments, fragment, &triangle);
        for (int row = box.top; row < box.bottom; row++)
            fill_span(run, row, run_span(run, fragment, &triangle, row), triangle.facet,
                      &triangle.plane);
    }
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

Sentence fill_report(Run *run, TextId wording)
{
    const uint32_t fragment = run_fragment_at(run, run->step - 1);
    const FragmentPixels pixels = fill_measure(run, fragment);
    const TextId missed = fragment_part(&run->fragments, fragment) != NULL
                              ? TXT_REPORT_PART_MISSED
                              : TXT_REPORT_FACET_MISSED;
    if (pixels.covered == 0)
        wording = pixels.is_culled ? TXT_REPORT_FACET_CULLED : missed;
    mark_fragment(&run->marks, ROLE_CURRENT, fragment);
    return (Sentence){wording,
                      {{"facet", fragment_facet(&run->fragments, fragment)},
                       {"pixels", pixels.covered},
                       {"written", pixels.shown},
                       {"rejected", pixels.covered - pixels.shown}}};
}

bool fill_is_idle(const Run *run, uint32_t step)
{
    Triangle triangle;
    for (uint32_t place = run_places_in(run, step - 1); place < run_places_in(run, step); place++) {
        Walk walk = run_walk(run, run_fragment_at(run, place));
        if (screen_next(&walk, &triangle))
            return false;
    }
    return true;
}

/* A long order is listed from a little before the present step. */
void fill_tabulate(const Run *run, Table *table)
{
    enum { ROWS_BEFORE = 3 };
    *table = (Table){TXT_TABLE_ORDER, .columns = {{"step", TXT_COLUMN_STEP, false},
                                                  {"facet", TXT_COLUMN_FACET, false}}};
    const uint32_t count = run_place_count(run);
    const uint32_t done = run->step == 0 ? 0 : run_places_in(run, run->step - 1);
    uint32_t place =
        (uint32_t)int_clamp((int)done - ROWS_BEFORE, 0, int_max(0, (int)count - TABLE_ROWS));
    for (uint32_t step = run_step_of_place(run, place);
         place < count && table->row_count < TABLE_ROWS; place++) {
        const uint32_t facet = fragment_facet(&run->fragments, run_fragment_at(run, place));
        step += place == run_places_in(run, step);
        table_add(table, (TableRow){{step, facet}, step == run->step});
    }
    table->total = count;
}
void fill_explain_culling(const Run *run, Algorithm *algorithm)
{
    if (!run->settings->cull)
        return;
    const Range places = run_places_of_step(run);
    uint64_t culled = 0;
    for (uint32_t place = places.first; place < places.end; place++)
        culled += screen_faces_away(run->screen,
                                    fragment_facet(&run->fragments, run_fragment_at(run, place)));
    algorithm_add(algorithm, 1, TXT_LINE_CULL, culled);
}
