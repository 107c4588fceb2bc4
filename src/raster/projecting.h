/* From a vertex to its snapped place in the picture. It has no branches, so that each kernel's
 * compiler can make vector code of the same lines. */
#ifndef ZBUFFER_RASTER_PROJECTING_H
#define ZBUFFER_RASTER_PROJECTING_H

#include "zbuffer/raster/screen.h"

#define EXTENT_OF_NOTHING ((Box){-NEEDS_CLIPPING, -NEEDS_CLIPPING, NEEDS_CLIPPING, NEEDS_CLIPPING})

static inline int32_t to_subpixels(double units, double pixels_per_unit)
{
    /* A double this large has no room for a fraction, so adding it rounds to the nearest whole. */
    const double rounder = 0x1.8p52;
    const double limit = (double)GUARD_BAND * SUBPIXELS;
    return (int32_t)(real_clamp(units * (pixels_per_unit * SUBPIXELS), -limit, limit) + rounder -
                     rounder);
}

static inline ScreenVertex snap(const Camera *camera, Projected point)
{
    return (ScreenVertex){
        (camera->width - 1) * (SUBPIXELS / 2) + to_subpixels(point.at.x, camera->pixels_per_unit),
        (camera->height - 1) * (SUBPIXELS / 2) - to_subpixels(point.at.y, camera->pixels_per_unit),
        (float)point.nearness};
}

static inline double guard_band_in_units(const Camera *camera)
{
    return GUARD_BAND / camera->pixels_per_unit;
}

static inline Box project_vertices(const Camera *given, const Vec3 *restrict vertices, size_t count,
                                   ScreenVertex *restrict out)
{
    const Camera camera = *given;
    const double guard_band = guard_band_in_units(&camera);
    Box extent = EXTENT_OF_NOTHING;
    for (size_t i = 0; i < count; i++) {
        const ClipPoint point = camera_clip_point(&camera, vertices[i]);
        const double room =
            real_min(point.depth - camera.near_depth,
                     guard_band * point.divisor - real_max(fabs(point.across), fabs(point.upward)));
        const ScreenVertex snapped = snap(&camera, camera_project(&camera, point));
        const int32_t x = room < 0 ? NEEDS_CLIPPING : snapped.x;
        const int32_t y = snapped.y;
        out[i].x = x;
        out[i].y = y;
        out[i].nearness = snapped.nearness;
        extent = box_union(extent, (Box){x, y, x, y});
    }
    return extent;
}

#endif
