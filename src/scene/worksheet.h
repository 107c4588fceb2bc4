/* The variants of the worksheet: exam tasks of three flat facets on the grid of 8 by 6. */
#ifndef ZBUFFER_SCENE_WORKSHEET_H
#define ZBUFFER_SCENE_WORKSHEET_H

#include "zbuffer/scene/mesh.h"

/* Adds its facets to an empty mesh. Variants count from 1. */
bool worksheet_build_variant(Task *task, Mesh *mesh, int variant);

#endif
