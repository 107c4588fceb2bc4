/* Outlines are found from the facet numbers that the method left, and are then drawn as true lines.
 * So they are smooth, they show the method's mistakes faithfully, and they cannot z-fight. */
#include "outline.h"

#include "seams.h"

#include <string.h>

enum { FACETS_PER_SLICE = 1024 };

/* Looking through more triangles than this for each pixel of a hidden edge would take too long. */
enum { MOST_TRIANGLES_SEARCHED = 8 };

typedef struct {
    const Run *run;
    Pen pen;
    Ink *ink;
    uint8_t *states; /* by facet number */
} Tracing;

enum { TO_TRACE = 1, SOLID = 2 };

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
    const uint32_t first = framebuffer_facet(&run->framebuffer, pair.left, pair.top);
    const uint32_t second = framebuffer_facet(&run->framebuffer, pair.right - 1, pair.bottom - 1);
    if (first == facet->number || second == facet->number)
        return SEEN;
    return may_cover(run, facet, pair) ? HIDDEN : UNKNOWN;
}

/* Walks along the edge a pixel at a time. A stretch that tells nothing is taken to be like the one
 * before it or, at the start, like the one after. */
static void trace_edge(const Tracing *job, TracedFacet *facet, Vec2 from, Vec2 to)
{
    if (!clip_to_picture(job->ink->width, job->ink->height, job->pen.width, &from, &to))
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
            pen_line(&job->pen, vec2_between(from, to, seen_from),
                     vec2_between(from, to, real_max(seen_from, share - fabs(share_per_pixel))));
        if (here == SEEN && sight == HIDDEN)
            seen_from = share;
        if (here != UNKNOWN)
            sight = here;
    }
    if (sight == SEEN)
        pen_line(&job->pen, vec2_between(from, to, seen_from), to);
}

static Vec2 pixel_position(ScreenVertex vertex)
{
    return (Vec2){(double)vertex.x / (double)SUBPIXELS, (double)vertex.y / (double)SUBPIXELS};
}

/* Where the near plane has cut a facet, the cut is its edge. */
static void trace_section(const Tracing *job, TracedFacet *facet)
{
    const Screen *const screen = job->run->screen;
    const Range triangles = mesh_triangles(screen->mesh, facet->number);
    for (uint32_t i = triangles.first; i < triangles.end; i++) {
        ClipPoint corners[3];
        Stroke section;
        screen_clip_points(screen, &screen->mesh->triangles.items[i], corners);
        if (clip_section(&screen->camera, corners, &section))
            trace_edge(job, facet, camera_to_pixels(&screen->camera, section.from),
                       camera_to_pixels(&screen->camera, section.to));
    }
}

static void trace_facet(const Tracing *job, uint32_t number)
{
    const Screen *const screen = job->run->screen;
    const Mesh *const mesh = screen->mesh;
    const Range corners = mesh_corners(mesh, number);
    TracedFacet facet;
    facet.number = number;
    facet.triangle_count = -1;
    bool is_clipped = false;
    for (uint32_t corner = corners.first; corner < corners.end; corner++) {
        const uint32_t next = mesh_next_corner(corners, corner);
        const ScreenVertex from = screen->vertices.items[mesh->corners.items[corner]];
        const ScreenVertex to = screen->vertices.items[mesh->corners.items[next]];
        Stroke stroke;
        is_clipped |= from.x == NEEDS_CLIPPING;
        if (from.x != NEEDS_CLIPPING && to.x != NEEDS_CLIPPING)
            trace_edge(job, &facet, pixel_position(from), pixel_position(to));
        else if (clip_stroke(&screen->camera, mesh_corner(mesh, corner), mesh_corner(mesh, next),
                             &stroke))
            trace_edge(job, &facet, camera_to_pixels(&screen->camera, stroke.from),
                       camera_to_pixels(&screen->camera, stroke.to));
    }
    if (is_clipped)
        trace_section(job, &facet);
}

static void trace_facets(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Tracing *const job = context;
    for (size_t i = first; i < end && task_goes_on(job->run->task); i++)
        if ((job->states[i + 1] & TO_TRACE) != 0)
            trace_facet(job, (uint32_t)i + 1);
}

/* The lines around a facet that is narrower than the pen leave nothing of it. Twice the area over
 * the perimeter is at least the radius of the largest circle that a convex facet holds. */
static bool is_all_ink(const Tracing *job, uint32_t facet)
{
    const Screen *const screen = job->run->screen;
    const uint32_t *const vertices = screen->mesh->corners.items;
    const Range corners = mesh_corners(screen->mesh, facet);
    double double_area = 0;
    double perimeter = 0;
    for (uint32_t corner = corners.first; corner < corners.end; corner++) {
        const ScreenVertex from = screen->vertices.items[vertices[corner]];
        const ScreenVertex to = screen->vertices.items[vertices[mesh_next_corner(corners, corner)]];
        if (from.x == NEEDS_CLIPPING)
            return false;
        double_area += vec2_cross(pixel_position(from), pixel_position(to));
        perimeter += vec2_distance(pixel_position(from), pixel_position(to));
    }
    return perimeter < 12 * job->pen.width && fabs(double_area) <= 0.6 * job->pen.width * perimeter;
}

static void find_solid_facets(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Tracing *const job = context;
    for (size_t i = first; i < end; i++)
        if (job->states[i + 1] == TO_TRACE && is_all_ink(job, (uint32_t)i + 1))
            job->states[i + 1] = SOLID;
}

/* A fine mesh is inked by its pixels, and only the rim of such a patch is traced. */
static void ink_solid_facets(const Tracing *job)
{
    const Framebuffer *const framebuffer = &job->run->framebuffer;
    const Box area = framebuffer->area;
    const ptrdiff_t stride = (ptrdiff_t)framebuffer->stride;
    uint8_t *const states = job->states;
    for (int row = area.top; row < area.bottom; row++) {
        const uint32_t *facet =
            &framebuffer->facets.items[framebuffer_index(framebuffer, area.left, row)];
        for (int column = area.left; column < area.right; column++, facet++) {
            if ((states[*facet] & SOLID) == 0)
                continue;
            ink_fill_pixel(job->ink, column, row);
            const bool is_inland = row > area.top && row + 1 < area.bottom &&
                                   (states[facet[-1]] & states[facet[1]] & states[facet[-stride]] &
                                    states[facet[stride]] & SOLID) != 0;
            if (!is_inland)
                states[*facet] |= TO_TRACE;
        }
    }
}

bool outline_draw(const Painting *painting, Colour colour)
{
    const Run *const run = painting->run;
    ByteList *const states = &painting->cache->facet_states;
    const size_t facet_count = mesh_facet_count(run->screen->mesh);
    if (painting->is_grid)
        return true;
    const Pen pen = {painting, colour, painting_pen(painting)};
    if (!pen_begin(&pen) || !LIST_RESIZE(run->task, states, facet_count + 1))
        return false;
    Tracing job = {run, pen, &painting->cache->ink, states->items};
    memset(job.states, 0, states->count);
    const uint32_t *const end = run->framebuffer.facets.items + run->framebuffer.facets.count;
    for (const uint32_t *facet = run->framebuffer.facets.items; facet < end; facet++)
        job.states[*facet] = TO_TRACE;

    pool_run_slices(run->task->pool, facet_count, FACETS_PER_SLICE, find_solid_facets, &job);
    ink_solid_facets(&job);
    pool_run_slices(pen_pool(&pen), facet_count, FACETS_PER_SLICE, trace_facets, &job);
    if (!seams_trace(&pen))
        return false;
    /* A figure has the lines already. Only the solid patches are by nature pixels. */
    if (painting->keeps_lines && pen_begin(&pen))
        ink_solid_facets(&job);
    pen_print(&pen);
    return task_goes_on(run->task);
}
