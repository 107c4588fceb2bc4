#include "seams.h"

/* An edge between two pixels leaves at least this much ink on the two together. */
enum { EDGE_INK = 200 };

static bool find_shown_triangle(const Run *run, int column, int row, Triangle *found)
{
    const Range triangles =
        mesh_triangles(run->screen->mesh, framebuffer_facet(&run->framebuffer, column, row));
    return screen_nearest_at(run->screen, triangles, run->settings->cull, column, row, found);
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

static bool is_bare_border(const Run *run, const Ink *ink, int column, int row, bool downward)
{
    const Framebuffer *const framebuffer = &run->framebuffer;
    const uint32_t next = framebuffer_facet(framebuffer, column + !downward, row + downward);
    return next != NO_FACET && next != framebuffer_facet(framebuffer, column, row) &&
           ink_at(ink, column, row) + ink_at(ink, column + !downward, row + downward) < EDGE_INK;
}

/* All are found before any is drawn, or one piece's ink would hide the border from the next. */
bool seams_trace(const Pen *pen)
{
    const Run *const run = pen->painting->run;
    const Ink *const ink = &pen->painting->cache->ink;
    const Framebuffer *const framebuffer = &run->framebuffer;
    StrokeList pieces = {0};
    for (int row = framebuffer->area.top; row < framebuffer->area.bottom && task_goes_on(run->task);
         row++) {
        for (int column = framebuffer->area.left; column < framebuffer->area.right; column++) {
            if (framebuffer->facets.items[framebuffer_index(framebuffer, column, row)] ==
                    NO_FACET ||
                ink_at(ink, column, row) >= EDGE_INK)
                continue;
            Stroke piece;
            for (int downward = 0; downward < 2; downward++)
                if (is_bare_border(run, ink, column, row, downward) &&
                    find_crossing(run, column, row, downward, &piece))
                    (void)LIST_PUSH(run->task, &pieces, piece); /* a failure stops the task */
        }
    }
    for (size_t i = 0; i < pieces.count; i++)
        pen_line(pen, pieces.items[i].from, pieces.items[i].to);
    LIST_FREE(&pieces);
    return task_goes_on(run->task);
}
