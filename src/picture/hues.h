/* Colouring a mesh like a map. */
#ifndef ZBUFFER_PICTURE_HUES_H
#define ZBUFFER_PICTURE_HUES_H

#include "zbuffer/drawing/picture.h"
#include "zbuffer/scene/mesh.h"

enum { HUE_COUNT = 8 };

extern const Colour HUES[HUE_COUNT];

/* For each facet number, an index into HUES. */
bool hues_assign(Task *task, const Mesh *mesh, ByteList *hues);

#endif
