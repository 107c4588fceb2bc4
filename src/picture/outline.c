/* Outlines are found from the facet numbers that the method left, and are then drawn as true lines.
 * So they are smooth, they show the method's mistakes faithfully, and they cannot z-fight. */
#include "outline.h"

#include "seams.h"
#include "solid_facets.h"

#include <stdlib.h>

#include <string.h>

enum { MOST_FACETS_PER_SLICE = 1024, SLICES = 16 };

/* Looking through more triangles than this for each pixel of a hidden edge would take too long. */
enum { MOST_TRIANGLES_SEARCHED = 8, MOST_CONVEX_CORNERS = 4 };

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
    int convex_count; /* -1 until needed; of its corners, or 0 if they are many or it is dented */
    ScreenVertex corners[MOST_CONVEX_CORNERS + 2]; /* with the first two again */
    int triangle_count;                            /* -1 until they are needed */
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

/* At a pole two corners are one, and count once. */
static void find_convex_corners(const Screen *screen, TracedFacet *facet)
{
    const Range corners = mesh_corners(screen->mesh, facet->number);
    const uint32_t *const vertices = screen->mesh->corners.items;
    int count = 0;
    facet->convex_count = 0;
    if (corners.end - corners.first > MOST_CONVEX_CORNERS)
        return;
    for (uint32_t corner = corners.first; corner < corners.end; corner++) {
        facet->corners[count] = screen->vertices.items[vertices[corner]];
        if (facet->corners[count].x == NEEDS_CLIPPING)
            return;
        count += vertices[corner] != vertices[mesh_next_corner(corners, corner)];
    }
    if (count < 3)
        return;
    facet->corners[count] = facet->corners[0];
    facet->corners[count + 1] = facet->corners[1];
    int turns = 0;
    for (const ScreenVertex *at = facet->corners; at < facet->corners + count; at++)
        turns += (int64_t)(at[1].x - at[0].x) * (at[2].y - at[1].y) >
                 (int64_t)(at[1].y - at[0].y) * (at[2].x - at[1].x);
    facet->convex_count = turns % count == 0 ? count : 0;
}

/* On or inside the sides of a convex facet. */
static bool is_inside(const TracedFacet *facet, Pair pixel)
{
    unsigned turns = 0;
    for (int i = 0; i < facet->convex_count; i++) {
        const ScreenVertex from = facet->corners[i];
        const ScreenVertex to = facet->corners[i + 1];
        const int64_t turn = (int64_t)(to.x - from.x) * (pixel.y * SUBPIXELS - from.y) -
                             (int64_t)(to.y - from.y) * (pixel.x * SUBPIXELS - from.x);
        turns |= (turn > 0 ? 1U : 0) | (turn < 0 ? 2U : 0);
    }
    return turns != 3;
}

static bool is_plainly_outside(const Screen *screen, TracedFacet *facet, const Pairs *pairs,
                               int index)
{
    if (facet->convex_count < 0)
        find_convex_corners(screen, facet);
    return facet->convex_count > 0 && !is_inside(facet, pixel_of_pair(pairs, index, 0)) &&
           !is_inside(facet, pixel_of_pair(pairs, index, 1));
}

/* Most edges are seen whole, and this tells so quickly. `other` gets the facet across its middle.
 */
static bool is_seen_whole(const Run *run, TracedFacet *facet, const Pairs *pairs, uint32_t *other)
{
    const Framebuffer *const framebuffer = &run->framebuffer;
    const Box area = framebuffer->area;
    const Box inner = {area.left, area.top, area.right - 1, area.bottom - 1};
    const Pair ends[2] = {pixel_of_pair(pairs, 0, 0), pixel_of_pair(pairs, pairs->count - 1, 0)};
    if (!box_holds(inner, ends[0].x, ends[0].y) || !box_holds(inner, ends[1].x, ends[1].y))
        return false;
    const ptrdiff_t per_aside = pairs->is_steep ? 1 : (ptrdiff_t)framebuffer->stride;
    const ptrdiff_t per_pair =
        pairs->direction * (pairs->is_steep ? (ptrdiff_t)framebuffer->stride : 1);
    const uint32_t *const first =
        &framebuffer->facets.items[framebuffer_index(framebuffer, ends[0].x, ends[0].y)];
    const uint32_t own = facet->number;
    int64_t aside = pairs->aside & UINT32_MAX;
    int unseen = 0;
    for (ptrdiff_t i = 0; i < pairs->count; i++, aside += pairs->aside_per_pair) {
        const uint32_t *const pixel = first + i * per_pair + (aside >> 32) * per_aside;
        *other = i == pairs->count / 2 ? pixel[0] ^ pixel[per_aside] ^ own : *other;
        if ((pixel[0] == own) | (pixel[per_aside] == own))
            continue;
        if (!is_plainly_outside(run->screen, facet, pairs, (int)i))
            return false;
        unseen++;
    }
    return unseen < pairs->count;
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
static void tell_other_side(const Tracing *job, uint32_t facet, uint32_t from, uint32_t to)
{
    enum { MOST_CORNERS_SEARCHED = 8 };
    const Mesh *const mesh = job->run->screen->mesh;
    if (facet == NO_FACET || facet > mesh_facet_count(mesh))
        return;
    const Range corners = mesh_corners(mesh, facet);
    for (uint32_t corner = corners.first;
         corner < corners.end && corner < corners.first + MOST_CORNERS_SEARCHED; corner++)
        if (mesh->corners.items[corner] == from &&
            mesh->corners.items[mesh_next_corner(corners, corner)] == to)
            atomic_store_explicit(&job->is_drawn[corner], true, memory_order_relaxed);
}

static void trace_edge(const Tracing *job, TracedFacet *facet, uint32_t start, uint32_t end)
{
    const Screen *const screen = job->run->screen;
    const Vec2 from = pixel_position(screen->vertices.items[start]);
    const Vec2 to = pixel_position(screen->vertices.items[end]);
    const Pairs pairs = pairs_along(from, to);
    uint32_t other = NO_FACET;
    if (pairs.count == 0)
        return;
    if (!is_seen_whole(job->run, facet, &pairs, &other)) {
        trace_line(job, facet, from, to);
        return;
    }
    pen_line(&job->pen, facet->thread, from, to);
    if (job->goes_up)
        tell_other_side(job, other, end, start);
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

static void trace_facet(const Tracing *job, uint32_t number, int thread)
{
    const Screen *const screen = job->run->screen;
    const Mesh *const mesh = screen->mesh;
    const Range corners = mesh_corners(mesh, number);
    TracedFacet facet;
    facet.number = number;
    facet.thread = thread;
    facet.triangle_count = -1;
    facet.convex_count = -1;
    bool is_clipped = false;
    for (uint32_t corner = corners.first; corner < corners.end; corner++) {
        const uint32_t next = mesh_next_corner(corners, corner);
        const ScreenVertex from = screen->vertices.items[mesh->corners.items[corner]];
        const ScreenVertex to = screen->vertices.items[mesh->corners.items[next]];
        Stroke stroke;
        is_clipped |= from.x == NEEDS_CLIPPING;
        if ((mesh->corners.items[corner] < mesh->corners.items[next]) != job->goes_up ||
            (!job->goes_up && atomic_load_explicit(&job->is_drawn[corner], memory_order_relaxed)))
            continue;
        if (from.x != NEEDS_CLIPPING && to.x != NEEDS_CLIPPING)
            trace_edge(job, &facet, mesh->corners.items[corner], mesh->corners.items[next]);
        else if (clip_stroke(&screen->camera, mesh_corner(mesh, corner), mesh_corner(mesh, next),
                             &stroke))
            trace_line(job, &facet, camera_to_pixels(&screen->camera, stroke.from),
                       camera_to_pixels(&screen->camera, stroke.to));
    }
    if (is_clipped && job->goes_up)
        trace_section(job, &facet);
}

static void trace_facets(void *context, size_t first, size_t end, int thread)
{
    const Tracing *const job = context;
    for (uint32_t facet = (uint32_t)first + 1; facet <= end; facet++)
        if ((state_of(job->states, facet) & TO_TRACE) != 0 && task_goes_on(job->run->task))
            trace_facet(job, facet, thread);
}

bool outline_draw(const Painting *painting, Colour colour)
{
    const Run *const run = painting->run;
    const uint32_t facet_count = mesh_facet_count(run->screen->mesh);
    if (painting->is_grid)
        return true;
    const Pen pen = {painting, colour, painting_pen(painting)};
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
    if (task_goes_on(run->task))
        pen_print(&pen);
    return task_goes_on(run->task);
}
