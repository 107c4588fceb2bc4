#include "seams.h"

#include "zbuffer/raster/exact_depth.h"

/* An edge between two pixels leaves at least this much ink on the two together. */
enum { EDGE_INK = 200 };

static bool find_shown_triangle(const Run *run, int column, int row, Triangle *found)
{
    const Range triangles =
        mesh_triangles(run->screen->mesh, framebuffer_facet(&run->framebuffer, column, row));
    Walk walk = screen_walk(run->screen, triangles, run->settings->cull);
    return walk_to_nearest(&walk, column, row, found, NULL);
}

/* Two neighbouring pixels show different facets, and no edge runs between them. If the facets'
 * planes change places there, this is the piece of the line along which they meet. */
static bool find_crossing(const Run *run, int column, int row, bool downward, Stroke *piece)
{
    const int next_column = column + !downward;
    const int next_row = row + downward;
    Triangle a;
    Triangle b;
    if (!find_shown_triangle(run, column, row, &a) ||
        !find_shown_triangle(run, next_column, next_row, &b))
        return false;
    const double lead = triangle_nearness(&a, column, row) - triangle_nearness(&b, column, row);
    const Vec2 slope = {a.plane.per_column - b.plane.per_column, a.plane.per_row - b.plane.per_row};
    const double drop = -(downward ? slope.y : slope.x);
    if (lead < 0 || drop <= 0 || lead > drop * 1.01)
        return false;
    const Vec2 middle = {column + (downward ? 0 : lead / drop), row + (downward ? lead / drop : 0)};
    const double half = 0.6 / sqrt(vec2_dot(slope, slope));
    *piece = (Stroke){{middle.x - slope.y * half, middle.y + slope.x * half},
                      {middle.x + slope.y * half, middle.y - slope.x * half}};
    return true;
}

static void trace_row(const Pen *pen, int row, bool downward, int thread)
{
    const Run *const run = pen->painting->run;
    const Ink *const ink = &pen->painting->cache->ink;
    const Box area = run->framebuffer.area;
    const uint32_t *const facets =
        &run->framebuffer.facets.items[framebuffer_index(&run->framebuffer, area.left, row)];
    const uint32_t *const next = facets + (downward ? run->framebuffer.stride : 1);
    const uint8_t *const own_ink = ink_row(ink, row) + area.left;
    const uint8_t *const inks[2] = {own_ink, own_ink + (downward ? ink->stride : 1)};
    uint16_t borders[MAX_PICTURE_SIDE];
    const size_t count = row_loops(ink->vectors)
                             ->find_differences(facets, next, inks, EDGE_INK,
                                                (size_t)(area.right - area.left), borders);
    for (size_t i = 0; i < count; i++) {
        const int at = borders[i];
        Stroke piece;
        if (facets[at] != NO_FACET && next[at] != NO_FACET &&
            find_crossing(run, area.left + at, row, downward, &piece))
            pen_line(pen, thread, piece.from, piece.to);
    }
}

static void trace_rows(void *context, size_t first, size_t end, int thread)
{
    const Pen *const pen = context;
    const Run *const run = pen->painting->run;
    const Box area = run->framebuffer.area;
    for (int row = area.top + (int)first; row < area.top + (int)end && task_goes_on(run->task);
         row++) {
        trace_row(pen, row, false, thread);
        if (row + 1 < area.bottom)
            trace_row(pen, row, true, thread);
    }
}

/* The pieces wait until all are found, so one's ink cannot hide the border from the next. */
bool seams_trace(const Pen *pen)
{
    const Run *const run = pen->painting->run;
    const Box area = run->framebuffer.area;
    ink_flush(&pen->painting->cache->ink);
    pool_run_slices(pen_pool(pen), (size_t)(area.bottom - area.top), INK_BAND_ROWS, trace_rows,
                    (Pen[]){*pen});
    return task_goes_on(run->task);
}
