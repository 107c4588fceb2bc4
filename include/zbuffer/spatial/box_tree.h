/* A bounding volume hierarchy for points in a plane. Points near each other share a node, and each
 * node has a box around its points. A search then passes over whole nodes, and takes about log n
 * steps instead of n. */
#ifndef ZBUFFER_SPATIAL_BOX_TREE_H
#define ZBUFFER_SPATIAL_BOX_TREE_H

#include "zbuffer/base/geometry.h"
#include "zbuffer/base/list.h"

typedef struct {
    Vec2 low, high;
} Bounds;

static inline Bounds bounds_of_point(Vec2 point)
{
    return (Bounds){point, point};
}

static inline Bounds bounds_union(Bounds a, Bounds b)
{
    return (Bounds){{real_min(a.low.x, b.low.x), real_min(a.low.y, b.low.y)},
                    {real_max(a.high.x, b.high.x), real_max(a.high.y, b.high.y)}};
}

static inline bool bounds_overlap(const Bounds *a, const Bounds *b)
{
    return a->low.x <= b->high.x && b->low.x <= a->high.x && a->low.y <= b->high.y &&
           b->low.y <= a->high.y;
}

/* Nodes lie in depth-first order: a node's first child is the next node, and `skip` is the node
 * after all its descendants. So a search needs no stack. */
typedef struct {
    Bounds bounds;
    uint32_t skip;
    uint32_t item; /* BOX_TREE_NO_ITEM in a node that has children */
} BoxNode;

#define BOX_TREE_NO_ITEM UINT32_MAX

typedef LIST(BoxNode) BoxTree;

typedef Vec2 PointOfItem(const void *context, uint32_t item);

bool box_tree_build(Task *task, BoxTree *tree, size_t item_count, PointOfItem *point_of,
                    const void *context);

#endif
