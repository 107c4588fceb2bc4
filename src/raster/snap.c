#include "zbuffer/raster/snap.h"

static double subpixels_of(const Camera *camera, double units)
{
    return rint(units * (camera->pixels_per_unit * (double)SUBPIXELS));
}

ScreenVertex snap_point(const Camera *camera, Projected point)
{
    const double right =
        real_clamp(subpixels_of(camera, point.at.x), -GUARD_SUBPIXELS, GUARD_SUBPIXELS);
    const double up =
        real_clamp(subpixels_of(camera, point.at.y), -GUARD_SUBPIXELS, GUARD_SUBPIXELS);
    return (ScreenVertex){middle_of(camera->width) + (int32_t)right,
                          middle_of(camera->height) - (int32_t)up, (float)point.nearness};
}

static ScreenVertex snap_vertex(const Camera *camera, Vec3 vertex)
{
    const ClipPoint point = camera_clip_point(camera, vertex);
    const Projected projected = camera_project(camera, point);
    if (camera_is_clipped(camera, point) ||
        fabs(subpixels_of(camera, projected.at.x)) > (double)GUARD_SUBPIXELS ||
        fabs(subpixels_of(camera, projected.at.y)) > (double)GUARD_SUBPIXELS)
        return (ScreenVertex){NEEDS_CLIPPING, 0, 0};
    return snap_point(camera, projected);
}

Box snap_vertices(const Camera *camera, const Vec3 *vertices, size_t count, ScreenVertex *out)
{
    Box extent = EXTENT_OF_NOTHING;
    for (size_t i = 0; i < count; i++) {
        out[i] = snap_vertex(camera, vertices[i]);
        extent = box_union(extent, (Box){out[i].x, out[i].y, out[i].x, out[i].y});
    }
    return extent;
}
