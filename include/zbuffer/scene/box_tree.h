/* A bounding volume hierarchy: items near each other share a node, and each node has a box around
 * its items. A search then passes over whole nodes, and takes about log n steps instead of n. */
#ifndef ZBUFFER_SCENE_BOX_TREE_H
#define ZBUFFER_SCENE_BOX_TREE_H

#include "zbuffer/base/geometry.h"
#include "zbuffer/base/list.h"

#include <float.h>

/* Floats, rounded outward, so that a node fills half a cache line. */
typedef struct {
    float low[3], high[3];
} Bounds;

/* Overlaps nothing, and is the start for bounds_include. */
static inline Bounds bounds_of_nothing(void)
{
    return (Bounds){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}};
}

static inline void bounds_include_range(Bounds *bounds, int axis, float low, float high)
{
    bounds->low[axis] = low < bounds->low[axis] ? low : bounds->low[axis];
    bounds->high[axis] = high > bounds->high[axis] ? high : bounds->high[axis];
}

static inline void bounds_include_reals(Bounds *bounds, int axis, double low, double high)
{
    bounds_include_range(bounds, axis, (float)(low - fabs(low) * FLT_EPSILON),
                         (float)(high + fabs(high) * FLT_EPSILON));
}

static inline void bounds_include(Bounds *bounds, Vec3 point)
{
    bounds_include_reals(bounds, 0, point.x, point.x);
    bounds_include_reals(bounds, 1, point.y, point.y);
    bounds_include_reals(bounds, 2, point.z, point.z);
}

static inline Bounds bounds_widened(Bounds bounds, double margin)
{
    for (int axis = 0; axis < 3; axis++)
        bounds_include_reals(&bounds, axis, bounds.low[axis] - margin, bounds.high[axis] + margin);
    return bounds;
}

static inline bool bounds_overlap(const Bounds *a, const Bounds *b)
{
    for (int axis = 0; axis < 3; axis++)
        if (a->low[axis] > b->high[axis] || b->low[axis] > a->high[axis])
            return false;
    return true;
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

/* An endless line in the first two axes, with some width. */
typedef struct {
    Vec2 through, way;
    double margin; /* times the length of `way` */
} BoxLine;

static inline BoxLine box_line(Vec2 from, Vec2 to, double margin)
{
    return (BoxLine){from, vec2_sub(to, from), margin * vec2_distance(from, to)};
}

static inline bool box_line_meets(const BoxLine *line, const Bounds *box)
{
    const Vec2 low = vec2_sub((Vec2){box->low[0], box->low[1]}, line->through);
    const Vec2 high = vec2_sub((Vec2){box->high[0], box->high[1]}, line->through);
    const double off_centre = vec2_cross(line->way, (Vec2){low.x + high.x, low.y + high.y});
    const double girth =
        fabs(line->way.x) * (high.y - low.y) + fabs(line->way.y) * (high.x - low.x);
    return fabs(off_centre) <= girth + 2 * line->margin;
}

/* Finds the next item whose box overlaps `wanted`. Start with `*cursor` at 0. A long slanted
 * segment has a large box, most of it empty: given its `line`, smaller boxes must meet that too. */
static inline bool box_tree_next(const BoxTree *tree, const Bounds *wanted, const BoxLine *line,
                                 uint32_t *cursor, uint32_t *item)
{
    const Bounds box = *wanted;
    const BoxNode *const nodes = tree->items;
    const float small_width = (box.high[0] - box.low[0]) / 2;
    for (uint32_t at = *cursor, end = (uint32_t)tree->count; at < end;) {
        const BoxNode *const node = &nodes[at];
        if (!bounds_overlap(&node->bounds, &box) ||
            (line != NULL && node->bounds.high[0] - node->bounds.low[0] < small_width &&
             !box_line_meets(line, &node->bounds))) {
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
