/* How finely a file has kept its coordinates, told from the numbers alone. */
#ifndef ZBUFFER_SCENE_ROUNDING_H
#define ZBUFFER_SCENE_ROUNDING_H

#include "zbuffer/scene/mesh.h"

/* The step to which the vertices were rounded, in the file's own units; 0 if they look exact. */
double rounding_step(const Mesh *mesh);

#endif
