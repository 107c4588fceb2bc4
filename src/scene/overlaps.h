/* Finds the flat facets that lie over each other, in one plane or nearly so. */
#ifndef ZBUFFER_SCENE_OVERLAPS_H
#define ZBUFFER_SCENE_OVERLAPS_H

#include "zbuffer/scene/mesh.h"

typedef struct {
    uint32_t facets[2];
    bool is_tie; /* or else they are only close */
} Overlap;

typedef LIST(Overlap) OverlapList;

/* The mesh's tolerance, or the least gap that the depth buffer's floats can tell. */
double overlaps_tolerance(const Mesh *mesh);

/* In no certain order, and perhaps not every pair of a pile; but enough to join the pile. */
bool overlaps_find(Task *task, const Mesh *mesh, OverlapList *overlaps);

#endif
