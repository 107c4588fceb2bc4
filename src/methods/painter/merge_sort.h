/* What the two ways of sorting by depth share. */
#ifndef ZBUFFER_PAINTER_MERGE_SORT_H
#define ZBUFFER_PAINTER_MERGE_SORT_H

#include "depth_sort.h"

static inline bool have_same_depth(const DepthSort *sort, uint32_t a, uint32_t b)
{
    return fabs(sort->depths.items[a - 1] - sort->depths.items[b - 1]) <= sort->same_depth;
}

/* Returns the number of comparisons. `spare` has room for `count` facets. */
uint64_t merge_sort(const DepthSort *sort, uint32_t *facets, uint32_t *spare, size_t count);

/* Sorts the run's order, given the depths. */
bool radix_sort(Run *run, DepthSort *sort);

#endif
