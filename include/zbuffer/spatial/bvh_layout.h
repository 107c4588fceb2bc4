/* Sorts items into a binary tree in which neighbours in space share a node. Each kind of
 * bounding volume hierarchy puts its own volumes around these nodes. */
#ifndef ZBUFFER_SPATIAL_BVH_LAYOUT_H
#define ZBUFFER_SPATIAL_BVH_LAYOUT_H

#include "zbuffer/base/geometry.h"
#include "zbuffer/base/sort.h"

enum { BVH_MOST_DEPTH = 160 };

/* Nodes lie in depth-first order: a node's first child is the next node, and `skip` is the node
 * after all its descendants. */
typedef struct {
    Range places; /* in `order` */
    uint32_t skip;
} BvhLayoutNode;

typedef struct {
    KeyedList order; /* the values are the items */
    LIST(BvhLayoutNode) nodes;
} BvhLayout;

typedef Vec3 CentreOfItem(const void *context, uint32_t item);

/* Start with zeroed `layout`, and free them whatever this returns. */
bool bvh_layout_make(Task *task, BvhLayout *layout, size_t item_count, uint32_t most_in_leaf,
                     CentreOfItem *centre_of, const void *context);
void bvh_layout_free(BvhLayout *layout);

#endif
