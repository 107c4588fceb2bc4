/* At a T-junction one facet's corner lies on another's side. The two then share no edge, so each
 * seems to end in a border, and rounding opens a crack between them. */
#ifndef ZBUFFER_SCENE_T_JUNCTIONS_H
#define ZBUFFER_SCENE_T_JUNCTIONS_H

#include "zbuffer/scene/surface.h"

/* Adds triangles of no width that join such borders. The edges must then be found again. */
bool t_junctions_fill(Task *task, Surface *surface);

#endif
