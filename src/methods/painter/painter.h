/* What the painter's algorithm holds for one view. */
#ifndef ZBUFFER_METHODS_PAINTER_PAINTER_H
#define ZBUFFER_METHODS_PAINTER_PAINTER_H

#include "zbuffer/run/run.h"

enum { COUNT_SORT_COMPARISONS = FIRST_OWN_COUNT };

typedef struct {
    LIST(double) depths;  /* of facet n at n - 1, from the scene's centre */
    double same_depth;    /* depths closer than this differ by rounding only */
    IndexList group_ends; /* the places in the order where the depth changes, and the last */
    IndexList spare;      /* working room */
} Painter;

static inline bool have_same_depth(const Painter *painter, uint32_t a, uint32_t b)
{
    return fabs(painter->depths.items[a - 1] - painter->depths.items[b - 1]) <= painter->same_depth;
}

/* Sizes its lists, and the run's order, for the mesh. */
bool painter_make_room(Run *run, Painter *painter);
/* From far to near. It returns the number of comparisons. `spare` has room for `count` facets. */
uint64_t merge_sort(const Painter *painter, uint32_t *facets, uint32_t *spare, size_t count);

#endif
