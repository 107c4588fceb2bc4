/* A facet's depth: the mean X of its listed corners. The painter sorts by it, the dump lists it. */
#ifndef ZBUFFER_RUN_FACET_DEPTH_H
#define ZBUFFER_RUN_FACET_DEPTH_H

#include "zbuffer/raster/screen.h"

/* Measured from the scene's centre, which keeps the digits of a small, far scene. */
static inline double facet_depth_offset(const Screen *screen, uint32_t facet)
{
    const Range corners = mesh_corners(screen->mesh, facet);
    Vec3 sum = {0, 0, 0};
    for (uint32_t corner = corners.first; corner < corners.end; corner++)
        sum = vec3_add(sum, mesh_corner(screen->mesh, corner));
    return vec3_dot(screen->camera.axis_x, sum) / (corners.end - corners.first);
}

static inline double facet_depth(const Screen *screen, uint32_t facet)
{
    return screen->camera.viewpoint.offset_x + facet_depth_offset(screen, facet);
}

#endif
