/* The solids that scenes are put together from. Each adds itself to a mesh. */
#ifndef ZBUFFER_SCENE_SHAPES_H
#define ZBUFFER_SCENE_SHAPES_H

#include "zbuffer/scene/scenes.h"

bool shape_sphere(Task *task, Mesh *mesh, Tessellation grid, Vec3 centre, double radius);

/* Lies flat about the centre. The tube has twice `grid.parallels` facets around it. */
bool shape_torus(Task *task, Mesh *mesh, Tessellation grid, double ring_radius, double tube_radius);

/* `half_sides` lead from the centre to the middles of three faces, in the order of X, Y and Z. */
bool shape_box(Task *task, Mesh *mesh, Vec3 centre, const Vec3 half_sides[3]);

enum { SHAPE_MAX_CORNERS = 8 };
bool shape_polygon(Task *task, Mesh *mesh, const Vec3 *corners, size_t count);

#endif
