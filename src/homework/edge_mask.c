#include "edge_mask.h"

#include <string.h>

/* A facet with more corners has too many diagonals, and only our own are marked. */
enum { MOST_CORNERS = 8 };

static Vec2 in_pixels(ScreenVertex vertex)
{
    return (Vec2){vertex.x / (double)SUBPIXELS, vertex.y / (double)SUBPIXELS};
}

/* Goes along the edge's longer direction, and looks at the two pixels on either side of it. */
static void mark_edge(const Screen *screen, uint8_t *mask, ScreenVertex first, ScreenVertex last)
{
    const double reach = 1.0 / (double)EDGE_REACHES_IN_PIXEL;
    const bool is_steep = abs(last.y - first.y) > abs(last.x - first.x);
    const Vec2 from = is_steep ? (Vec2){in_pixels(first).y, in_pixels(first).x} : in_pixels(first);
    const Vec2 to = is_steep ? (Vec2){in_pixels(last).y, in_pixels(last).x} : in_pixels(last);
    const int width = screen->camera.width;
    const int length = is_steep ? screen->camera.height : width;
    const int breadth = is_steep ? width : screen->camera.height;
    const double slope = from.x == to.x ? 0 : (to.y - from.y) / (to.x - from.x);
    const double reach_aside = reach * sqrt(1 + slope * slope);
    const int end = int_min(length, int_floor(real_max(from.x, to.x) + reach) + 1);
    for (int along = int_max(0, -int_floor(reach - real_min(from.x, to.x))); along < end; along++) {
        const double crossing = from.y + slope * (along - from.x);
        for (int aside = int_max(0, int_floor(crossing));
             aside < int_min(breadth, int_floor(crossing) + 2); aside++) {
            uint8_t *const pixel = &mask[is_steep ? along * width + aside : aside * width + along];
            *pixel = (uint8_t)int_max(*pixel, fabs(aside - crossing) <= reach_aside ? ON_EDGE
                                                                                    : BESIDE_EDGE);
        }
    }
}

/* False if it has too many corners, or must be clipped. */
static bool mark_every_diagonal(const Screen *screen, uint8_t *mask, uint32_t facet)
{
    const Range range = mesh_corners(screen->mesh, facet);
    const uint32_t count = range.end - range.first;
    ScreenVertex corners[MOST_CORNERS];
    for (uint32_t i = 0; i < count; i++) {
        if (count > MOST_CORNERS)
            return false;
        corners[i] = screen->vertices.items[screen->mesh->corners.items[range.first + i]];
        if (corners[i].x == NEEDS_CLIPPING)
            return false;
    }
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t j = 0; j < i; j++)
            mark_edge(screen, mask, corners[i], corners[j]);
    return true;
}

bool edge_mask_make(Task *task, const Screen *screen, ByteList *mask)
{
    if (!LIST_RESIZE(task, mask, (size_t)screen->camera.width * (size_t)screen->camera.height))
        return false;
    memset(mask->items, AWAY_FROM_EDGES, mask->count);
    for (uint32_t facet = 1; facet <= mesh_facet_count(screen->mesh) && task_goes_on(task);
         facet++) {
        if (mark_every_diagonal(screen, mask->items, facet))
            continue;
        Triangle triangle;
        for (Walk walk = screen_walk_facet(screen, facet, false);
             screen_next_shape(&walk, &triangle);) {
            ScreenVertex corners[3];
            screen_last_corners(&walk, &triangle, corners);
            for (int i = 0; i < 3; i++)
                mark_edge(screen, mask->items, corners[i], corners[(i + 1) % 3]);
        }
    }
    return task_goes_on(task);
}
