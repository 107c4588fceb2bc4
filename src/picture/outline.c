/* Outlines are found from the facet numbers that the method left, and are then drawn as true lines.
 * So they are smooth, they show the method's mistakes faithfully, and they cannot z-fight. */
#include "outline.h"

#include <string.h>

enum { FACETS_PER_SLICE = 1024, HALF_INKED = 100 };

/* Looking through more triangles than this for each pixel of a hidden edge would take too long. */
enum { MOST_TRIANGLES_SEARCHED = 8 };

typedef struct {
    const Run *run;
    Ink *ink;
    const uint8_t *is_shown;
} Tracing;

typedef enum { UNKNOWN, HIDDEN, SEEN } Sight;

typedef struct {
    uint32_t number;
    int triangle_count; /* -1 until they are needed */
    Triangle triangles[MOST_TRIANGLES_SEARCHED + 1];
} TracedFacet;

static bool may_cover(const Run *run, TracedFacet *facet, Box pixels)
{
    if (facet->triangle_count < 0) {
        Walk walk = screen_walk_facet(run->screen, facet->number, false);
        for (facet->triangle_count = 0;
             facet->triangle_count <= MOST_TRIANGLES_SEARCHED &&
             screen_next(&walk, &facet->triangles[facet->triangle_count]);)
            facet->triangle_count++;
    }
    const Box first = box_of_pixel(pixels.left, pixels.top);
    const Box second = box_of_pixel(pixels.right - 1, pixels.bottom - 1);
    for (int i = 0; i < facet->triangle_count; i++)
        if (triangle_may_touch(&facet->triangles[i], first) ||
            triangle_may_touch(&facet->triangles[i], second))
            return true;
    return facet->triangle_count > MOST_TRIANGLES_SEARCHED;
}

/* Of the two pixels on either side of an edge, one normally lies in its facet, and tells whether
 * the facet is seen there. Where the facet is thinner than a pixel, perhaps neither does. */
static Sight look(const Run *run, TracedFacet *facet, Box pair)
{
    const uint32_t first = planes_facet(&run->planes, pair.left, pair.top);
    const uint32_t second = planes_facet(&run->planes, pair.right - 1, pair.bottom - 1);
    if (first == facet->number || second == facet->number)
        return SEEN;
    return may_cover(run, facet, pair) ? HIDDEN : UNKNOWN;
}

/* Walks along the edge a pixel at a time. A stretch that tells nothing is taken to be like the one
 * before it or, at the start, like the one after. */
static void trace_edge(const Tracing *job, TracedFacet *facet, Vec2 from, Vec2 to)
{
    if (!ink_clip(job->ink, job->ink->pen, &from, &to))
        return;
    const bool is_steep = fabs(to.y - from.y) > fabs(to.x - from.x);
    const Vec2 start = is_steep ? (Vec2){from.y, from.x} : from; /* x is now the longer way */
    const Vec2 stop = is_steep ? (Vec2){to.y, to.x} : to;
    if (start.x == stop.x)
        return;
    const double share_per_pixel = 1 / (stop.x - start.x);
    const int direction = stop.x > start.x ? 1 : -1;
    const int end = int_floor(stop.x) + (direction > 0);

    Sight sight = UNKNOWN;
    double seen_from = 0;
    for (int along = int_floor(start.x) + (direction > 0); along != end; along += direction) {
        const double share = (along - start.x) * share_per_pixel;
        const int aside = int_floor(start.y + share * (stop.y - start.y));
        const Sight here = look(job->run, facet,
                                is_steep ? (Box){aside, along, aside + 2, along + 1}
                                         : (Box){along, aside, along + 1, aside + 2});
        if (here == HIDDEN && sight == SEEN)
            ink_line(job->ink, vec2_between(from, to, seen_from),
                     vec2_between(from, to, real_max(seen_from, share - fabs(share_per_pixel))), 1);
        if (here == SEEN && sight == HIDDEN)
            seen_from = share;
        if (here != UNKNOWN)
            sight = here;
    }
    /* An edge that told nothing at all is short, or its facet is thin; it is drawn if that is so
     * small that the place where it shows cannot be far. */
    const Box around = facet->triangle_count > 0 ? facet->triangles[0].box : (Box){0, 0, 0, 0};
    const bool is_small = around.right - around.left <= 4 && around.bottom - around.top <= 4;
    if (sight == SEEN || (sight == UNKNOWN && is_small && facet->triangle_count > 0))
        ink_line(job->ink, vec2_between(from, to, seen_from), to, 1);
}

static Vec2 pixel_position(ScreenVertex vertex)
{
    return (Vec2){(double)vertex.x / SUBPIXELS, (double)vertex.y / SUBPIXELS};
}

static void trace_facet(const Tracing *job, uint32_t number)
{
    const Screen *const screen = job->run->screen;
    const Mesh *const mesh = screen->mesh;
    const Range corners = mesh_corners(mesh, number);
    TracedFacet facet;
    facet.number = number;
    facet.triangle_count = -1;
    for (uint32_t corner = corners.first; corner < corners.end; corner++) {
        const uint32_t next = mesh_next_corner(corners, corner);
        const ScreenVertex from = screen->vertices.items[mesh->corners.items[corner]];
        const ScreenVertex to = screen->vertices.items[mesh->corners.items[next]];
        Stroke stroke;
        if (from.x != NEEDS_CLIPPING && to.x != NEEDS_CLIPPING)
            trace_edge(job, &facet, pixel_position(from), pixel_position(to));
        else if (clip_stroke(&screen->camera, mesh_corner(mesh, corner), mesh_corner(mesh, next),
                             &stroke))
            trace_edge(job, &facet, camera_to_pixels(&screen->camera, stroke.from),
                       camera_to_pixels(&screen->camera, stroke.to));
    }
}

static void trace_facets(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Tracing *const job = context;
    for (size_t i = first; i < end && task_goes_on(job->run->task); i++)
        if (job->is_shown[i + 1])
            trace_facet(job, (uint32_t)i + 1);
}

static bool find_shown_triangle(const Run *run, int column, int row, Triangle *found)
{
    const Range triangles =
        mesh_triangles(run->screen->mesh, planes_facet(&run->planes, column, row));
    return screen_nearest_at(run->screen, triangles, run->options.cull, column, row, found);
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
    const Vec2 slope = {a.per_column - b.per_column, a.per_row - b.per_row};
    const double drop = -(downward ? slope.y : slope.x);
    if (lead < 0 || drop <= 0 || lead > drop * 1.01)
        return false;
    const Vec2 middle = {column + (downward ? 0 : lead / drop), row + (downward ? lead / drop : 0)};
    const double half = 0.6 / sqrt(vec2_dot(slope, slope));
    *piece = (Stroke){{middle.x - slope.y * half, middle.y + slope.x * half},
                      {middle.x + slope.y * half, middle.y - slope.x * half}};
    return true;
}

static bool is_bare_border(const Tracing *job, int column, int row, bool downward)
{
    const Planes *const planes = &job->run->planes;
    const uint32_t next = planes_facet(planes, column + !downward, row + downward);
    return next != NO_FACET && next != planes_facet(planes, column, row) &&
           ink_at(job->ink, column, row) + ink_at(job->ink, column + !downward, row + downward) <
               2 * HALF_INKED;
}

/* All are found before any is drawn, or one piece's ink would hide the border from the next. */
static bool trace_crossings(const Tracing *job)
{
    const Run *const run = job->run;
    const Planes *const planes = &run->planes;
    StrokeList pieces = {0};
    for (int row = planes->area.top; row < planes->area.bottom && task_goes_on(run->task); row++) {
        for (int column = planes->area.left; column < planes->area.right; column++) {
            if (planes->facets.items[planes_index(planes, column, row)] == NO_FACET ||
                ink_at(job->ink, column, row) >= 2 * HALF_INKED)
                continue;
            Stroke piece;
            for (int downward = 0; downward < 2; downward++)
                if (is_bare_border(job, column, row, downward) &&
                    find_crossing(run, column, row, downward, &piece))
                    (void)LIST_PUSH(run->task, &pieces, piece); /* a failure stops the task */
        }
    }
    for (size_t i = 0; i < pieces.count; i++)
        ink_line(job->ink, pieces.items[i].from, pieces.items[i].to, 1);
    LIST_FREE(&pieces);
    return task_goes_on(run->task);
}

bool outline_trace(const Run *run, Ink *ink, ByteList *is_shown)
{
    const size_t facet_count = mesh_facet_count(run->screen->mesh);
    if (!LIST_RESIZE(run->task, is_shown, facet_count + 1))
        return false;
    memset(is_shown->items, false, is_shown->count);
    for (size_t i = 0; i < run->planes.facets.count; i++)
        is_shown->items[run->planes.facets.items[i]] = true;

    Tracing job = {run, ink, is_shown->items};
    pool_run_slices(run->task->pool, facet_count, FACETS_PER_SLICE, trace_facets, &job);
    return trace_crossings(&job);
}
