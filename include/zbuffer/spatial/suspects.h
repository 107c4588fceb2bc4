/* A quick way past the searches for triangles that cross, or lie over each other. In a large mesh
 * nearly every triangle meets others only at shared corners and sides, and that is soon proved. */
#ifndef ZBUFFER_SPATIAL_SUSPECTS_H
#define ZBUFFER_SPATIAL_SUSPECTS_H

#include "zbuffer/base/geometry.h"
#include "zbuffer/base/list.h"

/* The vertices lie within 1 of the origin, and each may be off by the tolerance. */
typedef struct {
    const Vec3 *vertices;
    size_t vertex_count;
    const MeshTriangle *triangles;
    size_t count;
    double tolerance;
} TriangleSet;

/* Marks each triangle that may come near another anywhere else: within a few tolerances beside it,
 * or within `clearance` over it. Where the proof would take too long, all are marked. */
bool suspects_find(Task *task, TriangleSet set, double clearance, ByteList *is_suspect);

#endif
