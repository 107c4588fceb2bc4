#include "zbuffer/raster/framebuffer.h"

#include <string.h>

enum { PADDING = 8, CACHE_LINE = 16 }; /* in pixels */

bool framebuffer_fit(Task *task, Framebuffer *framebuffer, Box area, bool with_nearness,
                     bool with_writes)
{
    framebuffer->area = area;
    /* An odd number of cache lines, so that the pixels of one column do not crowd one cache set. */
    framebuffer->stride =
        ((size_t)(area.right - area.left + PADDING + CACHE_LINE - 1) / CACHE_LINE | 1) * CACHE_LINE;
    const size_t count = framebuffer->stride * (size_t)(area.bottom - area.top);
    return LIST_RESIZE(task, &framebuffer->facets, count) &&
           LIST_RESIZE(task, &framebuffer->nearness, with_nearness ? count : 0) &&
           LIST_RESIZE(task, &framebuffer->writes, with_writes ? count : 0);
}

void framebuffer_clear_pixels(uint32_t *facets, float *nearness_or_null, size_t count)
{
    memset(facets, NO_FACET, count * sizeof *facets);
    /* A float of four such bytes is about -1.7e38: farther than anything. */
    if (nearness_or_null != NULL)
        memset(nearness_or_null, 0xFE, count * sizeof *nearness_or_null);
}

void framebuffer_clear(Framebuffer *framebuffer)
{
    framebuffer_clear_pixels(framebuffer->facets.items,
                             framebuffer->nearness.count > 0 ? framebuffer->nearness.items : NULL,
                             framebuffer->facets.count);
    memset(framebuffer->writes.items, 0, framebuffer->writes.count);
}

void framebuffer_free(Framebuffer *framebuffer)
{
    LIST_FREE(&framebuffer->facets);
    LIST_FREE(&framebuffer->nearness);
    LIST_FREE(&framebuffer->stored);
    LIST_FREE(&framebuffer->writes);
}

uint64_t framebuffer_count_covered(const Framebuffer *framebuffer)
{
    uint32_t count = 0;
    for (size_t i = 0; i < framebuffer->facets.count; i++)
        count += framebuffer->facets.items[i] != NO_FACET;
    return count;
}

uint64_t framebuffer_count_differing(const Framebuffer *framebuffer, const Framebuffer *other)
{
    uint32_t count = 0;
    for (size_t i = 0; i < framebuffer->facets.count; i++)
        count += framebuffer->facets.items[i] != other->facets.items[i];
    return count;
}
