/* A bounding volume hierarchy (BVH): a tree of boxes in space. Triangles that are near each other
 * share a leaf, and each node's box holds all that is under it. It depends on the mesh alone, so it
 * is built once, and serves every view. */
#ifndef ZBUFFER_METHODS_RAYCAST_BVH_H
#define ZBUFFER_METHODS_RAYCAST_BVH_H

#include "zbuffer/scene/mesh.h"

/* An inner node's first child is the node after it. */
typedef struct {
    float low[3], high[3];   /* floats, so that more of a large tree fits the processor's cache */
    uint32_t triangle_count; /* 0 in an inner node */
    union {
        uint32_t first_triangle, second_child;
    };
} BvhNode;

/* Start it zeroed. */
typedef struct {
    LIST(BvhNode) nodes;        /* the root first; none for a mesh with no triangles */
    MeshTriangleList triangles; /* in the order of the leaves */
} Bvh;

bool bvh_build(Task *task, Bvh *bvh, const Mesh *mesh);
void bvh_free(Bvh *bvh);

/* Of a node's two children, the one whose centre comes first along `forward`, and then the other.
 */
static inline void bvh_order_children(const Bvh *bvh, uint32_t node, Vec3 forward,
                                      uint32_t children[2])
{
    const uint32_t second = bvh->nodes.items[node].second_child;
    const BvhNode *const a = &bvh->nodes.items[node + 1];
    const BvhNode *const b = &bvh->nodes.items[second];
    const Vec3 from_a_to_b = {b->low[0] + b->high[0] - a->low[0] - a->high[0],
                              b->low[1] + b->high[1] - a->low[1] - a->high[1],
                              b->low[2] + b->high[2] - a->low[2] - a->high[2]};
    const bool is_swapped = vec3_dot(forward, from_a_to_b) < 0;
    children[is_swapped] = node + 1;
    children[!is_swapped] = second;
}

#endif
