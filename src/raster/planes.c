#include "zbuffer/raster/planes.h"

#include <string.h>

enum { PADDING = 8, CACHE_LINE = 16 }; /* in pixels */

bool planes_fit(Task *task, Planes *planes, Box area, bool with_nearness, bool with_writes)
{
    planes->area = area;
    /* An odd number of cache lines, so that the pixels of one column do not crowd one cache set. */
    planes->stride =
        ((size_t)(area.right - area.left + PADDING + CACHE_LINE - 1) / CACHE_LINE | 1) * CACHE_LINE;
    const size_t count = planes->stride * (size_t)(area.bottom - area.top);
    return LIST_RESIZE(task, &planes->facets, count) &&
           LIST_RESIZE(task, &planes->nearness, with_nearness ? count : 0) &&
           LIST_RESIZE(task, &planes->writes, with_writes ? count : 0);
}

void planes_clear_pixels(uint32_t *facets, float *nearness_or_null, size_t count)
{
    memset(facets, NO_FACET, count * sizeof *facets);
    /* A float of four such bytes is about -1.7e38: farther than anything. */
    if (nearness_or_null != NULL)
        memset(nearness_or_null, 0xFE, count * sizeof *nearness_or_null);
}

void planes_clear(Planes *planes)
{
    planes_clear_pixels(planes->facets.items,
                        planes->nearness.count > 0 ? planes->nearness.items : NULL,
                        planes->facets.count);
    memset(planes->writes.items, 0, planes->writes.count);
}

void planes_free(Planes *planes)
{
    LIST_FREE(&planes->facets);
    LIST_FREE(&planes->nearness);
    LIST_FREE(&planes->writes);
}

uint64_t planes_count_covered(const Planes *planes)
{
    uint32_t count = 0;
    for (size_t i = 0; i < planes->facets.count; i++)
        count += planes->facets.items[i] != NO_FACET;
    return count;
}

uint64_t planes_count_differing(const Planes *planes, const Planes *other)
{
    uint32_t count = 0;
    for (size_t i = 0; i < planes->facets.count; i++)
        count += planes->facets.items[i] != other->facets.items[i];
    return count;
}
