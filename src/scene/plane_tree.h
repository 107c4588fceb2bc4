/* Finds the triangles whose planes hold a given one, wherever they lie. In a heap of crossing
 * triangles each is near all the others, but shares its plane with few. */
#ifndef ZBUFFER_SCENE_PLANE_TREE_H
#define ZBUFFER_SCENE_PLANE_TREE_H

#include "zbuffer/scene/tolerance.h"
#include "zbuffer/spatial/bvh_layout.h"
#include "zbuffer/spatial/slab_tree.h"

/* The ranges of the planes under a node. */
typedef struct {
    Vec3 low, high; /* of their normals */
    Interval offsets, widths;
} PlaneNode;

/* Start it zeroed, and free it whatever happens. */
typedef struct {
    const SlabItem *items;
    BvhLayout layout;
    LIST(PlaneNode) nodes;
} PlaneTree;

bool plane_tree_build(Task *task, PlaneTree *tree, const Vec3 *vertices, const SlabItem *items,
                      size_t count);
void plane_tree_free(PlaneTree *tree);

/* The caller sets the first three. */
typedef struct {
    const PlaneTree *tree;
    const TrianglePlane *own;
    double tolerance;
    size_t node;
    Range leaf;
} PlaneSearch;

/* Hands out each item that is as wide as `own` or wider, and whose plane would hold it within the
 * tolerance if the two overlapped; and a few more. Then NULL. */
const SlabItem *plane_search_next(PlaneSearch *search);

#endif
