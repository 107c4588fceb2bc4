/* A triangle's X at a pixel, from its plane in space, which neither snapping nor floats have
 * touched. */
#ifndef ZBUFFER_RASTER_EXACT_DEPTH_H
#define ZBUFFER_RASTER_EXACT_DEPTH_H

#include "zbuffer/raster/screen.h"

typedef struct {
    NearnessPlane plane;
    Interval range; /* of its corners */
} ExactDepth;

/* Of the triangle that the walk has just handed out. */
ExactDepth exact_depth_of(const Walk *walk);
double exact_depth_at(const ExactDepth *exact, const Camera *camera, int column, int row);

/* The nearest of the walk's triangles at a pixel, and its depth there unless that is NULL. False if
 * they all miss the pixel. */
bool walk_to_nearest(Walk *walk, int column, int row, Triangle *nearest, double *depth);
/* The same for the triangles of one facet. */
bool screen_hit_facet(const Screen *screen, uint32_t facet, bool cull, int column, int row,
                      Triangle *nearest, double *depth);

#endif
