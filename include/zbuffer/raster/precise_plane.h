/* Depths that tie when they should. Where two facets cross just on a pixel's centre, the lower
 * number must win. Snapped corners and floats would leave that to rounding. So a precise mesh
 * (mesh.h) has its planes in doubles too, straight from space. Only the result is rounded to a
 * float, and equal depths then give equal floats. */
#ifndef ZBUFFER_RASTER_PRECISE_PLANE_H
#define ZBUFFER_RASTER_PRECISE_PLANE_H

#include "zbuffer/camera/camera.h"
#include "zbuffer/scene/mesh.h"

enum { PRECISE_SIDES = 4 };

/* In nearness for a pixel, which then crosses the whole scene's depth. A steeper plane would be far
 * off at a pixel that snapping has brought in. */
enum { STEEPEST_SHARED_PLANE = 4 };

typedef struct {
    Linear nearness;
    Linear sides[PRECISE_SIDES]; /* before snapping. Each is negative outside */
    bool is_edge_on;
} PrecisePlane;

/* Snapping brings in a few pixels from just outside. The plane in space does not hold for those. */
static inline bool precise_plane_holds(const PrecisePlane *plane, int column, int row)
{
    bool holds = true;
    for (int side = 0; side < PRECISE_SIDES; side++)
        holds &= linear_at(&plane->sides[side], column, row) >= 0;
    return holds;
}

/* One for each of the mesh's triangles, and then one for each facet, which only a flat quad uses.
 */
typedef LIST(PrecisePlane) PrecisePlanes;

/* The list is empty for a mesh that is not precise. */
bool precise_planes_make(Task *task, PrecisePlanes *planes, const Mesh *mesh, const Camera *camera);

/* For a triangle of the facet, or with four different vertices for the whole facet. NULL if there
 * is none. */
const PrecisePlane *precise_plane_of(const PrecisePlanes *planes, const Mesh *mesh, uint32_t facet,
                                     const uint32_t vertices[PRECISE_SIDES]);

#endif
