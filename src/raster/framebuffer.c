#include "zbuffer/raster/framebuffer.h"

#include <string.h>

enum { PADDING = 8, CACHE_LINE = 16 }; /* in pixels */

bool framebuffer_fit(Task *task, Framebuffer *framebuffer, Box area, Planes planes)
{
    framebuffer->area = area;
    /* An odd number of cache lines, so that the pixels of one column do not crowd one cache set. */
    framebuffer->stride =
        ((size_t)(area.right - area.left + PADDING + CACHE_LINE - 1) / CACHE_LINE | 1) * CACHE_LINE;
    const size_t count = framebuffer->stride * (size_t)(area.bottom - area.top);
    return LIST_RESIZE(task, &framebuffer->facets, count) &&
           LIST_RESIZE(task, &framebuffer->nearness, planes.nearness ? count : 0) &&
           LIST_RESIZE(task, &framebuffer->stored, planes.stored ? count : 0) &&
           LIST_RESIZE(task, &framebuffer->writes, planes.writes ? count : 0) &&
           LIST_RESIZE(task, &framebuffer->glass, planes.glass ? count : 0);
}

Planes framebuffer_planes(const Framebuffer *framebuffer)
{
    return (Planes){framebuffer->nearness.count > 0, framebuffer->stored.count > 0,
                    framebuffer->writes.count > 0, framebuffer->glass.count > 0};
}

void framebuffer_clear(Framebuffer *framebuffer, Box rows)
{
    rows = box_overlap(rows, framebuffer->area);
    if (box_is_empty(rows))
        return;
    const size_t first = framebuffer_index(framebuffer, framebuffer->area.left, rows.top);
    const size_t count = (size_t)(rows.bottom - rows.top) * framebuffer->stride;
    const Planes planes = framebuffer_planes(framebuffer);
    memset(framebuffer->facets.items + first, NO_FACET, count * sizeof(uint32_t));
    if (planes.nearness) /* a float of four such bytes is about -1.7e38: farther than anything */
        memset(framebuffer->nearness.items + first, 0xFE, count * sizeof(float));
    if (planes.writes)
        memset(framebuffer->writes.items + first, 0, count * sizeof(uint32_t));
    uint32_t *const glass = framebuffer->glass.items;
    for (size_t i = first; planes.glass && i < first + count; i++)
        glass[i] = GLASS_COLOUR; /* white */
}

void framebuffer_free(Framebuffer *framebuffer)
{
    LIST_FREE(&framebuffer->facets);
    LIST_FREE(&framebuffer->nearness);
    LIST_FREE(&framebuffer->stored);
    LIST_FREE(&framebuffer->writes);
    LIST_FREE(&framebuffer->glass);
}

uint64_t framebuffer_count_covered(const Framebuffer *framebuffer)
{
    uint32_t count = 0;
    for (size_t i = 0; i < framebuffer->facets.count; i++)
        count += framebuffer->facets.items[i] != NO_FACET;
    return count;
}
