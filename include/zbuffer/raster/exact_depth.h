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

/* The facet's nearest triangle at the pixel, and the depth there. False if it misses the pixel. */
bool screen_hit_facet(const Screen *screen, uint32_t facet, bool cull, int column, int row,
                      Triangle *nearest, double *depth);

#endif
