/* A bounding volume hierarchy for the rays of one view. Triangles that are near each other share a
 * node, and each node has a box around all of its own.
 *
 * Which triangles share a node is decided once for the mesh. The boxes are fitted anew for each
 * view, after the projection. There every ray is one pixel, and runs straight along the depth axis.
 * So a box is a rectangle of pixels and a range of nearness, and a ray meets a triangle exactly
 * where triangle.h says so: no ray slips between two neighbours. */
#ifndef ZBUFFER_RAYCAST_BVH_H
#define ZBUFFER_RAYCAST_BVH_H

#include "zbuffer/run/run.h"
#include "zbuffer/spatial/bvh_layout.h"

enum { COUNT_RAY_TESTS = FIRST_OWN_COUNT, COUNT_BOX_TESTS };

typedef struct RayNode {
    Box box;
    float nearest, farthest;
    uint32_t children[2]; /* the nearer first; 0 in a leaf */
    uint32_t triangle_count;
    const Triangle *triangles; /* a leaf's */
} RayNode;

/* Start it zeroed. */
typedef struct {
    BvhLayout clusters;
    MeshTriangleList triangles; /* in the order of the leaves */
    LIST(RayNode) nodes;        /* the root first */
    LIST(TriangleList) stores;
} RayTree;

bool ray_tree_build(Task *task, RayTree *tree, const Mesh *mesh);
/* With the setting `boxes` off, the root is a leaf that has every triangle. */
bool ray_tree_fit(const Run *run, RayTree *tree);
void ray_tree_free(RayTree *tree);

#endif
