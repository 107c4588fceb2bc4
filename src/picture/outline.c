/* Outlines are found from the facet numbers that the method left, and are then drawn as true lines.
 * So they are smooth, they show the method's mistakes faithfully, and they cannot z-fight. */
#include "outline.h"

#include "seams.h"
#include "side_walk.h"
#include "solid_facets.h"

#include <string.h>

enum { MOST_FACETS_PER_SLICE = 1024, SLICES = 16 };

typedef struct {
    const Run *run;
    Pen pen;
    const atomic_uchar *states; /* by facet number */
    atomic_uchar *is_drawn;     /* by corner: the side that begins there */
    bool goes_up; /* takes the sides that lead to a higher vertex, or else the others */
} Tracing;

enum { NO_CORNER = INT32_MAX };

/* The corner at which a side leads from one vertex to another. */
static uint32_t find_side(const uint32_t *vertices, Range corners, uint32_t from, uint32_t to)
{
    enum { MOST_CORNERS_SEARCHED = 8 };
    if (corners.end - corners.first > MOST_CORNERS_SEARCHED)
        return NO_CORNER;
    uint32_t found = NO_CORNER;
    for (uint32_t corner = corners.first; corner < corners.end; corner++) {
        const uint32_t next = mesh_next_corner(corners, corner);
        const uint32_t misfit = (vertices[corner] ^ from) | (vertices[next] ^ to); /* no branch */
        found = misfit == 0 ? corner : found;
    }
    return found;
}

/* An edge that has been drawn whole need not be walked again by the facet on its other side. */
static void tell_other_sides(const Tracing *job, const FacetSides *sides)
{
    const Mesh *const mesh = job->run->screen->mesh;
    const uint32_t *const vertices = mesh->corners.items;
    const uint32_t facet_count = mesh_facet_count(mesh);
    Range others[MOST_SIDES];
    for (size_t i = 0; i < sides->count; i++) {
        const bool is_facet = sides->others[i] - 1 < facet_count;
        others[i] = mesh_corners(mesh, is_facet ? sides->others[i] : sides->facets[i]);
        __builtin_prefetch(&vertices[others[i].first]); /* they lie all over memory */
    }
    for (size_t i = 0; i < sides->count; i++) {
        const uint32_t found =
            find_side(vertices, others[i], sides->vertices[i][1], sides->vertices[i][0]);
        if (found != NO_CORNER && sides->sights[i] == SIDE_WHOLE)
            atomic_store_explicit(&job->is_drawn[found], true, memory_order_relaxed);
    }
}

typedef struct {
    FacetSides sides;
    uint32_t corners[MOST_SIDES]; /* at which each begins */
} SideList;

static void make_quad(const Mesh *mesh, uint32_t facet, uint32_t corner, Quad quad)
{
    const Range corners = mesh_corners(mesh, facet);
    const bool fits = corners.end - corners.first <= PRIMITIVE_CORNERS;
    const uint32_t second = mesh_next_corner(corners, corner);
    const uint32_t third = fits ? mesh_next_corner(corners, second) : corner;
    const uint32_t fourth = fits ? mesh_next_corner(corners, third) : corner;
    const uint32_t *const vertices = mesh->corners.items;
    memcpy(quad, (Quad){vertices[corner], vertices[second], vertices[third], vertices[fourth]},
           sizeof(Quad));
}

/* Most sides are seen whole or not at all, which a quick look tells. Empties the list. */
static void trace_sides(const Tracing *job, SideList *list, int thread)
{
    FacetSides *const sides = &list->sides;
    for (size_t i = 0; i < sides->count; i++)
        make_quad(job->run->screen->mesh, sides->facets[i], list->corners[i], sides->vertices[i]);
    const ScreenVertex *const on_screen = job->run->screen->vertices.items;
    row_loops(job->run->settings->vectors)->look_at_sides(&job->run->framebuffer, on_screen, sides);
    Stroke whole[MOST_SIDES];
    size_t whole_count = 0;
    for (size_t i = 0; i < sides->count; i++) {
        const uint32_t *const vertices = sides->vertices[i];
        if (sides->sights[i] == SIDE_WHOLE) {
            whole[whole_count++] = (Stroke){pixel_position(on_screen[vertices[0]]),
                                            pixel_position(on_screen[vertices[1]])};
        } else if (sides->sights[i] == SIDE_IN_DOUBT) {
            trace_side(&job->pen, thread, sides->facets[i], vertices);
        }
    }
    pen_lines(&job->pen, thread, whole, whole_count, (InkPlacing){.scale = {1, 1}});
    if (job->goes_up)
        tell_other_sides(job, sides);
    sides->count = 0;
}

static bool is_drawn(const Tracing *job, uint32_t corner)
{
    return atomic_load_explicit(&job->is_drawn[corner], memory_order_relaxed);
}

static bool is_clipped(const Screen *screen, Range corners)
{
    bool is_any = false;
    for (uint32_t corner = corners.first; corner < corners.end; corner++)
        is_any |= screen->vertices.items[screen->mesh->corners.items[corner]].x == NEEDS_CLIPPING;
    return is_any;
}

/* Facets and sides are kept or not with no branch, which could not be guessed. */
static void trace_facets(void *context, size_t first, size_t end, int thread)
{
    const Tracing job = *(const Tracing *)context;
    const Mesh mesh = *job.run->screen->mesh;
    uint32_t facets[MOST_FACETS_PER_SLICE] = {0};
    size_t facet_count = 0;
    for (uint32_t facet = (uint32_t)first + 1; facet <= end; facet++) {
        facets[facet_count] = facet;
        facet_count += state_of(job.states, facet) & TO_TRACE;
    }
    SideList list = {0};
    for (size_t i = 0; i < facet_count && task_goes_on(job.run->task); i++) {
        const Range corners = mesh_corners(&mesh, facets[i]);
        if (job.goes_up && is_clipped(job.run->screen, corners))
            trace_section(&job.pen, thread, facets[i]);
        for (uint32_t corner = corners.first; corner < corners.end; corner++) {
            const uint32_t from = mesh.corners.items[corner];
            const uint32_t to = mesh.corners.items[mesh_next_corner(corners, corner)];
            list.sides.facets[list.sides.count] = facets[i];
            list.corners[list.sides.count] = corner;
            list.sides.count += job.goes_up ? from < to : (from > to) & !is_drawn(&job, corner);
            if (list.sides.count == MOST_SIDES)
                trace_sides(&job, &list, thread);
        }
    }
    trace_sides(&job, &list, thread);
}

/* Leaves the lines in the ink. */
static bool trace_all(Pen pen)
{
    const Painting *const painting = pen.painting;
    const Run *const run = painting->run;
    const uint32_t facet_count = mesh_facet_count(run->screen->mesh);
    bool has_solid = false;
    StyleCache *const cache = painting->cache;
    if (!pen_begin(&pen) || !solid_facets_find(&pen, &has_solid) ||
        !LIST_RESIZE(run->task, &cache->drawn_sides, run->screen->mesh->corners.count))
        return false;
    memset(cache->drawn_sides.items, false, cache->drawn_sides.count);
    if (has_solid)
        solid_facets_ink(&pen);
    for (int pass = 0; pass < 2; pass++)
        pool_run_slices(
            pen_pool(&pen), facet_count,
            (size_t)int_clamp((int)facet_count / SLICES, 1, MOST_FACETS_PER_SLICE), trace_facets,
            &(Tracing){run, pen, cache->facet_states.items, cache->drawn_sides.items, pass == 0});
    if (!seams_trace(&pen))
        return false;
    /* A figure has the lines already. Only the solid patches are by nature pixels. */
    if (painting->keeps_lines && pen_begin(&pen) && has_solid)
        solid_facets_ink(&pen);
    return task_goes_on(run->task);
}

bool outline_draw(const Painting *painting, Colour colour)
{
    const Pen pen = {painting, colour, painting_pen(painting)};
    if (!painting->is_grid && trace_all(pen))
        pen_print(&pen);
    return task_goes_on(painting->run->task);
}

bool outline_draw_on_white(const Painting *painting, Colour colour)
{
    if (painting->is_grid)
        paint_white(painting);
    else if (trace_all((Pen){painting, colour, painting_pen(painting)}))
        ink_print_on_white(&painting->cache->ink, &painting->picture, solid(colour));
    return task_goes_on(painting->run->task);
}
