#include "side_walk.h"

#include <stdlib.h>

/* Looking through more triangles than this for each pixel of a hidden edge would take too long. */
enum { MOST_TRIANGLES_SEARCHED = 8 };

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
static void trace_pairs(const Pen *pen, TracedFacet *facet, const Pairs *pairs, Vec2 from, Vec2 to)
{
    const Framebuffer *const framebuffer = &pen->painting->run->framebuffer;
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
        } else if (sight != HIDDEN && may_cover(pen->painting->run, facet, first, second)) {
            if (sight == SEEN)
                pen_line(
                    pen, facet->thread, vec2_between(from, to, seen_from),
                    vec2_between(from, to, real_max(seen_from, share - pairs->share_per_pair)));
            sight = HIDDEN;
        }
    }
    if (sight == SEEN)
        pen_line(pen, facet->thread, vec2_between(from, to, seen_from), to);
}

static void trace_line(const Pen *pen, TracedFacet *facet, Vec2 from, Vec2 to)
{
    const Picture *const picture = &pen->painting->picture;
    if (!clip_to_picture(picture->width, picture->height, pen->width, &from, &to))
        return;
    const Pairs pairs = pairs_along(from, to);
    trace_pairs(pen, facet, &pairs, from, to);
}

void trace_side(const Pen *pen, int thread, uint32_t number, const uint32_t vertices[2])
{
    TracedFacet *const facet = &(TracedFacet){number, thread, .triangle_count = -1};
    const Screen *const screen = pen->painting->run->screen;
    const ScreenVertex from = screen->vertices.items[vertices[0]];
    const ScreenVertex to = screen->vertices.items[vertices[1]];
    const Vec3 *const points = screen->mesh->vertices.items;
    Stroke stroke;
    if (from.x != NEEDS_CLIPPING && to.x != NEEDS_CLIPPING)
        trace_line(pen, facet, pixel_position(from), pixel_position(to));
    else if (clip_stroke(&screen->camera, points[vertices[0]], points[vertices[1]], &stroke))
        trace_line(pen, facet, camera_to_pixels(&screen->camera, stroke.from),
                   camera_to_pixels(&screen->camera, stroke.to));
}

void trace_section(const Pen *pen, int thread, uint32_t number)
{
    TracedFacet *const facet = &(TracedFacet){number, thread, .triangle_count = -1};
    const Screen *const screen = pen->painting->run->screen;
    const Range triangles = mesh_triangles(screen->mesh, facet->number);
    for (uint32_t i = triangles.first; i < triangles.end; i++) {
        ClipPoint corners[3];
        Stroke section;
        screen_clip_points(screen, &screen->mesh->triangles.items[i], corners);
        if (clip_section(&screen->camera, corners, &section))
            trace_line(pen, facet, camera_to_pixels(&screen->camera, section.from),
                       camera_to_pixels(&screen->camera, section.to));
    }
}
