#ifndef ZBUFFER_SCENE_TRIANGULATE_H
#define ZBUFFER_SCENE_TRIANGULATE_H

#include "zbuffer/scene/mesh.h"

/* Fills in the mesh's triangles. They keep each facet's area and winding. */
bool triangulate(Task *task, Mesh *mesh);

#endif
