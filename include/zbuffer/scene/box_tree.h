/* A bounding volume hierarchy: items near each other share a node, and each node has a box around
 * its items. A search then passes over whole nodes, and takes about log n steps instead of n. */
#ifndef ZBUFFER_SCENE_BOX_TREE_H
#define ZBUFFER_SCENE_BOX_TREE_H

#include "zbuffer/base/geometry.h"
#include "zbuffer/base/list.h"

/* Floats, rounded outward, so that a node fills half a cache line. */
typedef struct {
    float low[3], high[3];
} Bounds;

/* Overlaps nothing, and is the start for bounds_include. */
Bounds bounds_of_nothing(void);
void bounds_include(Bounds *bounds, Vec3 point);
Bounds bounds_widened(Bounds bounds, double margin);

static inline bool bounds_overlap(const Bounds *a, const Bounds *b)
{
    bool overlap = true;
    for (int axis = 0; axis < 3; axis++)
        overlap &= (a->low[axis] <= b->high[axis]) & (b->low[axis] <= a->high[axis]);
    return overlap;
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

typedef Bounds BoundsOfItem(const void *context, uint32_t item);

bool box_tree_build(Task *task, BoxTree *tree, size_t item_count, BoundsOfItem *bounds_of,
                    const void *context);

/* Keeps the grouping and measures the boxes again, for items that have moved together. */
void box_tree_refit(Task *task, BoxTree *tree, BoundsOfItem *bounds_of, const void *context);

/* Finds the next item whose box overlaps `wanted`. Start with `*cursor` at 0. */
static inline bool box_tree_next(const BoxTree *tree, const Bounds *wanted, uint32_t *cursor,
                                 uint32_t *item)
{
    for (uint32_t at = *cursor; at < tree->count;) {
        const BoxNode *const node = &tree->items[at];
        if (!bounds_overlap(&node->bounds, wanted)) {
            at = node->skip;
        } else if (node->item == BOX_TREE_NO_ITEM) {
            at++;
        } else {
            *cursor = at + 1;
            *item = node->item;
            return true;
        }
    }
    return false;
}

#endif
