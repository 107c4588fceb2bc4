/* A BSP tree, and how it is shown: the path to a step's node, the cuts, and the chart. */
#ifndef ZBUFFER_BSP_BSP_H
#define ZBUFFER_BSP_BSP_H

#include "zbuffer/run/run.h"

enum { NO_NODE = 0, BSP_ROOT = 1, BSP_MOST_DEPTH = 2000 };

typedef struct {
    Plane plane;
    Range fragments; /* those that lie in the plane, as places in the tree's list */
    uint32_t front, back;
    uint32_t size; /* the fragments in this node and under it */
} BspNode;

/* Node 0 is empty, and stands for every missing child. */
typedef struct {
    LIST(BspNode) nodes;
    IndexList fragments;
    uint32_t depth;
} BspTree;

static inline bool bsp_eye_is_in_front(const BspNode *node, const Camera *camera)
{
    const Vec3 in_plane = vec3_scale(node->plane.normal, node->plane.offset);
    return vec3_dot(node->plane.normal, camera_toward_eye(camera, in_plane)) > 0;
}

/* explain.c has the method's `report`, `explain` and `chart`. */
Sentence bsp_report(Run *run);
void bsp_explain(const Run *run, Algorithm *algorithm);
void bsp_chart(const Run *run, Chart *chart);

#endif
