#include "zbuffer/raster/primitive.h"

/* Twice the area of a triangle of the primitive's corners. */
static int64_t turn_of(const Primitive *primitive, int a, int b, int c)
{
    const ScreenVertex *const at = primitive->corners;
    return (int64_t)(at[b].x - at[a].x) * (at[c].y - at[a].y) -
           (int64_t)(at[c].x - at[a].x) * (at[b].y - at[a].y);
}

int64_t primitive_double_area(const Primitive *primitive)
{
    return turn_of(primitive, 0, 1, 2) + turn_of(primitive, 0, 2, 3);
}

bool primitive_of_quad(const Screen *screen, uint32_t facet, Primitive *primitive)
{
    const Mesh *const mesh = screen->mesh;
    if (!mesh_is_flat_quad(mesh, facet))
        return false;
    primitive->facet = facet;
    for (uint32_t i = 0; i < PRIMITIVE_CORNERS; i++) {
        primitive->vertices[i] = mesh->corners.items[mesh_corners(mesh, facet).first + i];
        primitive->corners[i] = screen->vertices.items[primitive->vertices[i]];
        if (primitive->corners[i].x == NEEDS_CLIPPING)
            return false;
    }
    const int64_t turns[4] = {turn_of(primitive, 0, 1, 2), turn_of(primitive, 1, 2, 3),
                              turn_of(primitive, 0, 2, 3), turn_of(primitive, 0, 1, 3)};
    bool turns_right = false;
    bool turns_left = false;
    for (int i = 0; i < 4; i++) {
        turns_right |= turns[i] > 0;
        turns_left |= turns[i] < 0;
    }
    return turns_right != turns_left;
}

/* In subpixels, with its far sides included. */
static Box extent_of(const Primitive *primitive)
{
    const ScreenVertex *const at = primitive->corners;
    Box extent = {at[0].x, at[0].y, at[0].x, at[0].y};
    for (int i = 1; i < PRIMITIVE_CORNERS; i++)
        extent = box_union(extent, (Box){at[i].x, at[i].y, at[i].x, at[i].y});
    return extent;
}

Box primitive_box(const Screen *screen, const Primitive *primitive)
{
    return box_overlap(pixels_within(extent_of(primitive)), screen_picture(screen));
}

/* Snapping can bring in a pixel from just outside a silhouette, where the planes of the front and
 * the back facet have already crossed. Each is biased by that much toward its own side. */
static float depth_bias(const DepthPlane *plane, int64_t double_area)
{
    const float bias = plane_steepness(plane) * (0.5F / (float)SUBPIXELS);
    return (float)((double_area > 0) - (double_area < 0)) * bias;
}

/* The slopes follow from the two diagonals, by Cramer's rule, and the plane goes through the mean
 * of the corners. */
static DepthPlane plane_through_corners(const Primitive *primitive, Box box, int64_t double_area)
{
    const ScreenVertex *const at = primitive->corners;
    const float x1 = (float)(at[2].x - at[0].x);
    const float y1 = (float)(at[2].y - at[0].y);
    const float x2 = (float)(at[3].x - at[1].x);
    const float y2 = (float)(at[3].y - at[1].y);
    const float rise1 = at[2].nearness - at[0].nearness;
    const float rise2 = at[3].nearness - at[1].nearness;
    const float per_area = (float)SUBPIXELS / (float)double_area;
    DepthPlane plane = {.per_column = (rise1 * y2 - rise2 * y1) * per_area,
                        .per_row = (rise2 * x1 - rise1 * x2) * per_area,
                        .anchor_column = (int16_t)box.left,
                        .anchor_row = (int16_t)box.top};
    const float x_sum = (float)(at[0].x + at[1].x + at[2].x + at[3].x - 4 * SUBPIXELS * box.left);
    const float y_sum = (float)(at[0].y + at[1].y + at[2].y + at[3].y - 4 * SUBPIXELS * box.top);
    const float sum = (at[0].nearness + at[1].nearness) + (at[2].nearness + at[3].nearness);
    plane.nearness =
        (sum - (plane.per_column * x_sum + plane.per_row * y_sum) * (1.0F / (float)SUBPIXELS)) *
            0.25F +
        depth_bias(&plane, double_area);
    return plane;
}

/* The same in doubles. A corner that the near plane has cut may lie far outside the picture, and be
 * thousands of times as near as the rest. In floats, no digit of the answer would be left. */
static DepthPlane plane_through_far_corners(const Primitive *primitive, Box box,
                                            int64_t double_area)
{
    const Vec2 anchor = {box.left, box.top};
    Vec3 at[PRIMITIVE_CORNERS];
    for (int i = 0; i < PRIMITIVE_CORNERS; i++)
        at[i] = (Vec3){primitive->corners[i].x / (double)SUBPIXELS - anchor.x,
                       primitive->corners[i].y / (double)SUBPIXELS - anchor.y,
                       primitive->corners[i].nearness};
    const Vec3 normal = vec3_cross(vec3_sub(at[2], at[0]), vec3_sub(at[3], at[1]));
    const Vec3 sum = vec3_add(vec3_add(at[0], at[1]), vec3_add(at[2], at[3]));
    DepthPlane plane = {(float)(vec3_dot(normal, sum) / (4 * normal.z)),
                        (float)(-normal.x / normal.z),
                        (float)(-normal.y / normal.z),
                        (int16_t)anchor.x,
                        (int16_t)anchor.y,
                        NULL};
    plane.nearness += depth_bias(&plane, double_area);
    return plane;
}

static bool find_plane_through(const Camera *camera, const ClipPoint corners[3], int64_t facing,
                               DepthPlane *plane)
{
    NearnessPlane exact;
    if (!camera_nearness_plane(camera, corners, &exact))
        return false;
    *plane = (DepthPlane){.per_column = (float)(exact.slope.x / camera->pixels_per_unit),
                          .per_row = (float)(-exact.slope.y / camera->pixels_per_unit),
                          .anchor_column = (int16_t)(camera->width / 2),
                          .anchor_row = (int16_t)(camera->height / 2)};
    const Vec2 anchor = camera_from_pixel(camera, plane->anchor_column, plane->anchor_row);
    plane->nearness =
        (float)(exact.at_middle + vec2_dot(exact.slope, anchor) + depth_bias(plane, facing));
    return true;
}

static bool find_plane_in_space(const Screen *screen, const Primitive *primitive,
                                int64_t double_area, DepthPlane *plane)
{
    const Vec3 *const vertices = screen->mesh->vertices.items;
    const int third = llabs(turn_of(primitive, 0, 1, 2)) * 2 >= llabs(double_area) ? 1 : 3;
    const ClipPoint larger_half[3] = {
        camera_clip_point(&screen->camera, vertices[primitive->vertices[0]]),
        camera_clip_point(&screen->camera, vertices[primitive->vertices[2]]),
        camera_clip_point(&screen->camera, vertices[primitive->vertices[third]])};
    return find_plane_through(&screen->camera, larger_half, double_area, plane);
}

/* It is the same for every facet that shares it, so it has no bias. */
static bool find_shared_plane(const Screen *screen, uint32_t facet, DepthPlane *plane)
{

    const uint32_t index = mesh_shared_plane(screen->mesh, facet);
    if (index == NO_SHARED_PLANE)
        return false;
    const SharedPlane shared = screen->mesh->shared_planes.items[index];
    ClipPoint points[3];
    camera_points_in_plane(&screen->camera, shared.through, shared.normal, points);
    return find_plane_through(&screen->camera, points, 0, plane) &&
           plane_steepness(plane) < (float)STEEPEST_SHARED_PLANE;
}

/* A large primitive takes its plane from space, which is the more exact. Snapping moves a sliver by
 * much of its width, though, and its true plane would be far off there. */
static DepthPlane plane_in_floats(const Screen *screen, const Primitive *primitive)
{
    const Box extent = extent_of(primitive);
    const int64_t size = int_max(extent.right - extent.left, extent.bottom - extent.top);
    const int64_t double_area = primitive_double_area(primitive);
    DepthPlane plane;
    if (find_shared_plane(screen, primitive->facet, &plane) ||
        (size > LARGE_PRIMITIVE && llabs(double_area) >= size * SUBPIXELS &&
         find_plane_in_space(screen, primitive, double_area, &plane)))
        return plane;
    const Box box = primitive_box(screen, primitive);
    return size > LARGE_PRIMITIVE ? plane_through_far_corners(primitive, box, double_area)
                                  : plane_through_corners(primitive, box, double_area);
}

DepthPlane primitive_plane(const Screen *screen, const Primitive *primitive)
{
    DepthPlane plane = plane_in_floats(screen, primitive);
    plane.precise = precise_plane_of(&screen->precise_planes, screen->mesh, primitive->facet,
                                     primitive->vertices);
    return plane;
}
