/* Outlines are found from the facet numbers that the method left, and are then drawn as true lines.
 * So they are smooth, they show the method's mistakes faithfully, and they cannot z-fight. */
#include "outline.h"

#include "seams.h"
#include "solid_facets.h"

#include <stdlib.h>

#include <string.h>

enum { MOST_FACETS_PER_SLICE = 1024, SLICES = 16 };

/* Looking through more triangles than this for each pixel of a hidden edge would take too long. */
enum { MOST_TRIANGLES_SEARCHED = 8 };

typedef struct {
    const Run *run;
    Pen pen;
    const atomic_uchar *states; /* by facet number */
    atomic_uchar *is_drawn;     /* by corner: the side that begins there */
    bool goes_up; /* takes the sides that lead to a higher vertex, or else the others */
} Tracing;

typedef enum { UNKNOWN, HIDDEN, SEEN } Sight;

typedef struct {
    uint32_t number;
    int thread;
    int triangle_count; /* -1 until they are needed */
    Triangle triangles[MOST_TRIANGLES_SEARCHED + 1];
} TracedFacet;

static bool may_cover(const Run *run, TracedFacet *facet, Pair first, Pair second)
{
    if (facet->triangle_count < 0) {
        Walk walk = screen_walk_facet(run->screen, facet->number, false);
        for (facet->triangle_count = 0;
             facet->triangle_count <= MOST_TRIANGLES_SEARCHED &&
             screen_next_shape(&walk, &facet->triangles[facet->triangle_count]);)
            facet->triangle_count++;
    }
    for (const Triangle *triangle = facet->triangles;
         triangle < facet->triangles + facet->triangle_count; triangle++)
        if ((box_holds(triangle->box, first.x, first.y) &&
             triangle_covers(triangle, first.x, first.y)) ||
            (box_holds(triangle->box, second.x, second.y) &&
             triangle_covers(triangle, second.x, second.y)))
            return true;
    return facet->triangle_count > MOST_TRIANGLES_SEARCHED;
}

/* The pairs of pixels on either side of an edge, one for each column or, if it is steep, each row.
 * A pixel on the edge belongs to the facet on its right, or under a level edge. So it must be the
 * second of its pair, and the edge is taken to lie half a subpixel before where it is. */
typedef struct {
    bool is_steep;
    int first, count, direction;
    double first_share, share_per_pair;
    int64_t aside, aside_per_pair; /* the other coordinate, with 32 bits after the point */
} Pairs;

static inline Pairs pairs_along(Vec2 from, Vec2 to)
{
    const double nudge = 0.5 / (double)SUBPIXELS;
    const bool is_steep = fabs(to.y - from.y) + nudge > fabs(to.x - from.x);
    const Vec2 start = is_steep ? (Vec2){from.y, from.x} : from; /* x is now the longer way */
    const Vec2 stop = is_steep ? (Vec2){to.y, to.x} : to;
    const int direction = stop.x > start.x ? 1 : -1;
    const int first = int_floor(start.x) + (direction > 0);
    const int count = abs(int_floor(stop.x) - int_floor(start.x));
    const double per_pair = count > 0 ? direction / (stop.x - start.x) : 0;
    const double share = (first - start.x) * direction * per_pair;
    return (Pairs){is_steep,
                   first,
                   count,
                   direction,
                   share,
                   per_pair,
                   (int64_t)((start.y + share * (stop.y - start.y) - nudge) * 0x1p32),
                   (int64_t)(per_pair * (stop.y - start.y) * 0x1p32)};
}

static Pair pixel_of_pair(const Pairs *pairs, int index, int side)
{
    const int along = pairs->first + index * pairs->direction;
    const int aside = (int)((pairs->aside + index * pairs->aside_per_pair) >> 32) + side;
    return pairs->is_steep ? (Pair){aside, along} : (Pair){along, aside};
}

/* Walks along the edge. Of each pair, one pixel normally lies in the facet, and tells whether the
 * facet is seen there. Where the facet is thinner than a pixel, perhaps neither does. Such a
 * stretch is taken to be like the one before it or, at the start, like the one after. */
static void trace_pairs(const Tracing *job, TracedFacet *facet, const Pairs *pairs, Vec2 from,
                        Vec2 to)
{
    const Framebuffer *const framebuffer = &job->run->framebuffer;
    Sight sight = UNKNOWN;
    double seen_from = 0;
    for (int i = 0; i < pairs->count; i++) {
        const Pair first = pixel_of_pair(pairs, i, 0);
        const Pair second = pixel_of_pair(pairs, i, 1);
        const double share = pairs->first_share + i * pairs->share_per_pair;
        if (framebuffer_facet(framebuffer, first.x, first.y) == facet->number ||
            framebuffer_facet(framebuffer, second.x, second.y) == facet->number) {
            seen_from = sight == HIDDEN ? share : seen_from;
            sight = SEEN;
        } else if (sight != HIDDEN && may_cover(job->run, facet, first, second)) {
            if (sight == SEEN)
                pen_line(
                    &job->pen, facet->thread, vec2_between(from, to, seen_from),
                    vec2_between(from, to, real_max(seen_from, share - pairs->share_per_pair)));
            sight = HIDDEN;
        }
    }
    if (sight == SEEN)
        pen_line(&job->pen, facet->thread, vec2_between(from, to, seen_from), to);
}

static void trace_line(const Tracing *job, TracedFacet *facet, Vec2 from, Vec2 to)
{
    const Picture *const picture = &job->pen.painting->picture;
    if (!clip_to_picture(picture->width, picture->height, job->pen.width, &from, &to))
        return;
    const Pairs pairs = pairs_along(from, to);
    trace_pairs(job, facet, &pairs, from, to);
}

static Vec2 pixel_position(ScreenVertex vertex)
{
    return (Vec2){(double)vertex.x / (double)SUBPIXELS, (double)vertex.y / (double)SUBPIXELS};
}

/* An edge that has been drawn whole need not be walked again by the facet on its other side. */
static void tell_other_sides(const Tracing *job, const FacetSides *sides)
{
    enum { MOST_CORNERS_SEARCHED = 8 };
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
        const Range corners = others[i];
        if (corners.end - corners.first > MOST_CORNERS_SEARCHED)
            continue;
        uint32_t found = UINT32_MAX;
        uint32_t next_vertex = vertices[corners.first];
        for (uint32_t corner = corners.end; corner-- > corners.first;
             next_vertex = vertices[corner])
            found = ((vertices[corner] ^ sides->vertices[i][1]) |
                     (next_vertex ^ sides->vertices[i][0])) == 0
                        ? corner
                        : found;
        if (found != UINT32_MAX && sides->sights[i] == SIDE_WHOLE)
            atomic_store_explicit(&job->is_drawn[found], true, memory_order_relaxed);
    }
}

static void trace_side(const Tracing *job, TracedFacet *facet, const Quad vertices)
{
    const Screen *const screen = job->run->screen;
    const ScreenVertex from = screen->vertices.items[vertices[0]];
    const ScreenVertex to = screen->vertices.items[vertices[1]];
    const Vec3 *const points = screen->mesh->vertices.items;
    Stroke stroke;
    if (from.x != NEEDS_CLIPPING && to.x != NEEDS_CLIPPING)
        trace_line(job, facet, pixel_position(from), pixel_position(to));
    else if (clip_stroke(&screen->camera, points[vertices[0]], points[vertices[1]], &stroke))
        trace_line(job, facet, camera_to_pixels(&screen->camera, stroke.from),
                   camera_to_pixels(&screen->camera, stroke.to));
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
    TracedFacet facet;
    facet.thread = thread;
    Stroke whole[MOST_SIDES];
    size_t whole_count = 0;
    for (size_t i = 0; i < sides->count; i++) {
        const uint32_t *const vertices = sides->vertices[i];
        if (sides->sights[i] == SIDE_WHOLE) {
            whole[whole_count++] = (Stroke){pixel_position(on_screen[vertices[0]]),
                                            pixel_position(on_screen[vertices[1]])};

        } else if (sides->sights[i] == SIDE_IN_DOUBT) {
            facet.number = sides->facets[i];
            facet.triangle_count = -1;
            trace_side(job, &facet, vertices);
        }
    }
    pen_lines(&job->pen, thread, whole, whole_count, (InkPlacing){.scale = {1, 1}});
    if (job->goes_up)
        tell_other_sides(job, sides);
    sides->count = 0;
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
            trace_line(job, facet, camera_to_pixels(&screen->camera, section.from),
                       camera_to_pixels(&screen->camera, section.to));
    }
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
    uint32_t facets[MOST_FACETS_PER_SLICE];
    size_t facet_count = 0;
    for (uint32_t facet = (uint32_t)first + 1; facet <= end; facet++) {
        facets[facet_count] = facet;
        facet_count += state_of(job.states, facet) & TO_TRACE;
    }
    SideList list;
    list.sides.count = 0;
    for (size_t i = 0; i < facet_count && task_goes_on(job.run->task); i++) {
        const Range corners = mesh_corners(&mesh, facets[i]);
        if (job.goes_up && is_clipped(job.run->screen, corners))
            trace_section(&job, &(TracedFacet){facets[i], thread, .triangle_count = -1});
        for (uint32_t corner = corners.first; corner < corners.end; corner++) {
            const uint32_t from = mesh.corners.items[corner];
            const uint32_t to = mesh.corners.items[mesh_next_corner(corners, corner)];
            list.sides.facets[list.sides.count] = facets[i];
            list.corners[list.sides.count] = corner;
            list.sides.count += job.goes_up
                                    ? from < to
                                    : (from > to) & !atomic_load_explicit(&job.is_drawn[corner],
                                                                          memory_order_relaxed);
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
