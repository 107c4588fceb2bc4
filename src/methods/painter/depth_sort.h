/* Sorting facets from far to near. merge_sort.c is the way of the textbooks;
 * radix_sort.c gets the same order and the same count faster. */
#ifndef ZBUFFER_PAINTER_DEPTH_SORT_H
#define ZBUFFER_PAINTER_DEPTH_SORT_H

#include "zbuffer/base/sort.h"
#include "zbuffer/run/run.h"

/* Start it zeroed. */
typedef struct {
    LIST(double) depths;  /* of facet n at n - 1, from the scene's centre */
    double same_depth;    /* depths closer than this differ by rounding only */
    IndexList group_ends; /* the places in the order where the depth changes, and the last */
    uint64_t comparisons;

    IndexList spare; /* working room */
    KeyedList keys, spare_keys;
} DepthSort;

/* Fills in the run's order: the farthest facet first, and at equal depth the lower number. */
bool depth_sort(Run *run, DepthSort *sort);
void depth_sort_free(DepthSort *sort);

#endif
