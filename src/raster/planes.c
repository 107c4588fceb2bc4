#include "zbuffer/raster/planes.h"

#include <string.h>

bool planes_fit(Task *task, Planes *planes, Box area, bool with_nearness, bool with_writes)
{
    planes->area = area;
    planes->stride = (size_t)(area.right - area.left);
    const size_t count = planes->stride * (size_t)(area.bottom - area.top);
    return LIST_RESIZE(task, &planes->facets, count) &&
           LIST_RESIZE(task, &planes->nearness, with_nearness ? count : 0) &&
           LIST_RESIZE(task, &planes->writes, with_writes ? count : 0);
}

void planes_clear(Planes *planes)
{
    memset(planes->facets.items, NO_FACET, planes->facets.count * sizeof *planes->facets.items);
    memset(planes->writes.items, 0, planes->writes.count);
    for (size_t i = 0; i < planes->nearness.count; i++)
        planes->nearness.items[i] = -INFINITY;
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
