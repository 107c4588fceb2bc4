/* snap_vertex for LANES vertices at a time, with the same arithmetic in the same order. */
#ifndef ZBUFFER_FAST_KERNEL_PROJECT_H
#define ZBUFFER_FAST_KERNEL_PROJECT_H

#include "lanes.h"
#include "zbuffer/raster/snap.h"

INLINE Doubles dot(Vec3 row, const Doubles point[3])
{
    return row.x * point[0] + row.y * point[1] + row.z * point[2];
}

INLINE Columns project_lanes(const Camera *camera, const Vec3 *vertices)
{
    Doubles right[2];
    Doubles up[2];
    Doubles nearness[2];
    Doubles room[2];
#pragma GCC unroll 2
    for (int half = 0; half < 2; half++) {
        Doubles point[3];
        load_points(vertices + half * (LANES / 2), point);
        const Doubles depth = dot(camera->axis_x, point);
        const Doubles divisor = camera->viewpoint.offset_x + camera->perspective * depth;
        const Doubles shrink = 1 / divisor;
        right[half] = (dot(camera->across, point) - camera->viewpoint.pan.x * divisor) * shrink *
                      (camera->pixels_per_unit * (double)SUBPIXELS);
        up[half] = (dot(camera->upward, point) - camera->viewpoint.pan.y * divisor) * shrink *
                   (camera->pixels_per_unit * (double)SUBPIXELS);
        nearness[half] = (camera->far_depth - depth) * camera->nearness_scale * shrink;
        room[half] = depth - camera->near_depth;
    }
    /* What does not fit an int becomes INT32_MIN, which is past the guard band too. */
    const Ints x = rounded(right);
    const Ints y = rounded(up);
    const Ints needs_clipping = (Ints)narrowed(room) >> 31 | (ints_max(x, y) > GUARD_SUBPIXELS) |
                                (ints_min(x, y) < -GUARD_SUBPIXELS);
    return (Columns){choose(needs_clipping, ints_of(NEEDS_CLIPPING),
                            wrapping_sum(ints_of(middle_of(camera->width)), x)),
                     middle_of(camera->height) - (y & ~needs_clipping), (Ints)narrowed(nearness),
                     x};
}

static Box project(const Camera *given, const Vec3 *vertices, size_t count, ScreenVertex *out)
{
    const Camera camera = *given;
    Ints low[2] = {ints_of(-NEEDS_CLIPPING), ints_of(-NEEDS_CLIPPING)};
    Ints high[2] = {ints_of(NEEDS_CLIPPING), ints_of(NEEDS_CLIPPING)};
    size_t done = 0;
    /* Each vertex is stored as four words, so the last is left to the plain loop. */
    for (; done + LANES < count; done += LANES) {
        read_ahead(vertices + done, LANES * sizeof *vertices);
        read_ahead(out + done, LANES * sizeof *out);
        const Columns snapped = project_lanes(&camera, vertices + done);
        store_columns(snapped, out + done, sizeof *out);
        low[0] = ints_min(low[0], snapped.first);
        low[1] = ints_min(low[1], snapped.second);
        high[0] = ints_max(high[0], snapped.first);
        high[1] = ints_max(high[1], snapped.second);
    }
    Box extent = EXTENT_OF_NOTHING;
    for (int lane = 0; lane < LANES; lane++)
        extent = box_union(extent, (Box){low[0][lane], low[1][lane], high[0][lane], high[1][lane]});
    return box_union(extent, snap_vertices(&camera, vertices + done, count - done, out + done));
}

#endif
