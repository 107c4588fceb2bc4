/* The lines along which a mesh's facets pass through each other. They are edges that the mesh does
 * not list, and a line drawing is wrong without them. */
#ifndef ZBUFFER_SCENE_CROSSINGS_H
#define ZBUFFER_SCENE_CROSSINGS_H

#include "zbuffer/scene/box_tree.h"
#include "zbuffer/scene/mesh.h"

typedef struct {
    Vec3 from, to;
    uint32_t facets[2];
} Crossing;

typedef LIST(Crossing) CrossingList;

/* Also builds `tree`, of the mesh's triangles, which the caller may put to further use. */
bool crossings_find(Task *task, const Mesh *mesh, BoxTree *tree, CrossingList *crossings);

#endif
