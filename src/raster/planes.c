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

void planes_clear_rows(Planes *planes, int top, int bottom)
{
    const size_t first = planes_index(planes, planes->area.left, top);
    const size_t count = (size_t)(bottom - top) * planes->stride;
    memset(planes->facets.items + first, NO_FACET, count * sizeof *planes->facets.items);
    if (planes->writes.count > 0)
        memset(planes->writes.items + first, 0, count);
    /* A float of four such bytes is about -1.7e38: farther than anything. */
    if (planes->nearness.count > 0)
        memset(planes->nearness.items + first, 0xFE, count * sizeof *planes->nearness.items);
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
