/* Facets that overlap in one plane must tie at every pixel, so that the lower number wins. Depths
 * worked out from each one's own corners would differ in their last digits, and the two would take
 * turns. So all of them take their depth from one shared plane. */
#ifndef ZBUFFER_SCENE_TIES_H
#define ZBUFFER_SCENE_TIES_H

#include "zbuffer/scene/mesh.h"

/* Fills in a finished mesh's shared planes. The built-in scenes need none. */
bool ties_find(Task *task, Mesh *mesh);

#endif
