/* From a vertex to its place in the picture, in subpixels. */
#ifndef ZBUFFER_RASTER_SNAP_H
#define ZBUFFER_RASTER_SNAP_H

#include "zbuffer/raster/screen.h"

enum { GUARD_SUBPIXELS = GUARD_BAND * SUBPIXELS };

#define EXTENT_OF_NOTHING ((Box){-NEEDS_CLIPPING, -NEEDS_CLIPPING, NEEDS_CLIPPING, NEEDS_CLIPPING})

static inline int32_t middle_of(int pixels)
{
    return (pixels - 1) * (SUBPIXELS / 2);
}

/* For a point that has been clipped, and so lies within the guard band but for rounding. */
ScreenVertex snap_point(const Camera *camera, Projected point);

/* Marks those that need clipping. Returns the box around them all, with its far sides included. */
Box snap_vertices(const Camera *camera, const Vec3 *vertices, size_t count, ScreenVertex *out);

#endif
