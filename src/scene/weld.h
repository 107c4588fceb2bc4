/* Making one vertex of corners that miss each other by rounding. */
#ifndef ZBUFFER_SCENE_WELD_H
#define ZBUFFER_SCENE_WELD_H

#include "zbuffer/scene/mesh.h"

/* The mesh is placed, and has its tolerance. If its corners turn out to miss by more than its
 * digits say, the tolerance grows to that. */
bool weld_near_vertices(Task *task, Mesh *mesh, double usual_side);

#endif
