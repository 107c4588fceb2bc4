#include "zbuffer/camera/camera.h"

static const double NEAR_PLANE_IN_RADII = 1e-3;

double viewpoint_near(const Viewpoint *viewpoint)
{
    return viewpoint->near_x > 0 ? viewpoint->near_x : viewpoint->radius * NEAR_PLANE_IN_RADII;
}

Camera camera_make(const Viewpoint *viewpoint, double reach, int width, int height)
{
    const Angle yaw = angle_of(viewpoint->yaw, 360);
    const Angle pitch = angle_of(viewpoint->pitch, 360);
    const double radius = viewpoint->radius;

    /* The rows of the turn about Z, then of the turn about Y that follows it. */
    const Vec3 away = {yaw.cosine, yaw.sine, 0};
    const Vec3 right = {-yaw.sine, yaw.cosine, 0};
    const Vec3 tilted_away = {pitch.cosine * away.x, pitch.cosine * away.y, -pitch.sine};
    const Vec3 tilted_up = {pitch.sine * away.x, pitch.sine * away.y, pitch.cosine};

    Camera camera = {
        .viewpoint = *viewpoint,
        .width = width,
        .height = height,
        .pixels_per_unit = int_min(width, height) / (double)UNITS_ON_SHORTER_SIDE *
                           (viewpoint->zoom > 0 ? viewpoint->zoom : 1),
        .axis_x = vec3_scale(tilted_away, radius),
        .axis_y = vec3_scale(right, radius),
        .axis_z = vec3_scale(tilted_up, radius),
        .perspective = viewpoint->projection == PROJECTION_PERSPECTIVE,
        .near_depth = viewpoint_near(viewpoint) - viewpoint->offset_x,
        .far_depth = radius * (reach + 0.125),
    };
    if (viewpoint->sees_all)
        camera.near_depth = -camera.far_depth;
    camera.nearness_scale = (viewpoint->offset_x + camera.perspective * camera.far_depth) / radius;

    /* With the centre at (cx, 0, cz) and a point at (dx, dy, dz) from it,
     *     y' - centre's y' = D (cz + dz) / (cx + dx) - D cz / cx = D (dz - dx cz / cx) / x. */
    const double shear = camera.perspective * viewpoint->offset_z / viewpoint->offset_x;
    camera.across = vec3_scale(camera.axis_y, viewpoint->distance);
    camera.upward =
        vec3_scale(vec3_sub(camera.axis_z, vec3_scale(camera.axis_x, shear)), viewpoint->distance);
    return camera;
}

Vec3 camera_place(const Camera *camera, Vec3 vertex)
{
    return (Vec3){camera->viewpoint.offset_x + vec3_dot(camera->axis_x, vertex),
                  vec3_dot(camera->axis_y, vertex),
                  camera->viewpoint.offset_z + vec3_dot(camera->axis_z, vertex)};
}

bool camera_screen_position(const Camera *camera, Vec3 vertex, Vec2 *position)
{
    const ClipPoint point = camera_clip_point(camera, vertex);
    if (camera_is_clipped(camera, point))
        return false;
    const Vec3 placed = camera_place(camera, vertex);
    const double distance = camera->viewpoint.distance;
    *position = (Vec2){distance * placed.y / point.divisor, distance * placed.z / point.divisor};
    return true;
}

double camera_depth_of(const Camera *camera, double nearness)
{
    const double centre = camera->viewpoint.offset_x;
    const double share = nearness / camera->nearness_scale;
    return centre + (camera->far_depth - share * centre) / (1 + share * camera->perspective);
}

typedef struct {
    Vec2 slope;
    double g, per_q;
} PlaneEquation;

/* Let q = (far - depth) / divisor, which is nearness but for its scale, and p = perspective. Then
 * 1 / divisor = (1 + p q) / (offset X + p far). The triangle's plane is
 *     A across + B upward + C (depth - far) = E,
 * and dividing by the divisor gives A x' + B y' - C q = G (1 + p q), G = E / (offset X + p far). */
static PlaneEquation equation_of(const Camera *camera, Vec3 abc, double e)
{
    const double g = e / (camera->viewpoint.offset_x + camera->perspective * camera->far_depth);
    return (PlaneEquation){{abc.x, abc.y}, g, abc.z + camera->perspective * g};
}

void camera_points_in_plane(const Camera *camera, Vec3 through, Vec3 normal, ClipPoint points[3])
{
    const Vec3 along = vec3_perpendicular(normal);
    points[0] = camera_clip_point(camera, through);
    points[1] = camera_clip_point(camera, vec3_add(through, along));
    points[2] = camera_clip_point(camera, vec3_add(through, vec3_cross(normal, along)));
}

bool camera_nearness_plane(const Camera *camera, const ClipPoint corners[3], NearnessPlane *plane)
{
    Vec3 at[3];
    for (int i = 0; i < 3; i++)
        at[i] = (Vec3){corners[i].across, corners[i].upward, corners[i].depth - camera->far_depth};
    const Vec3 normal = vec3_cross(vec3_sub(at[1], at[0]), vec3_sub(at[2], at[0]));
    const PlaneEquation equation = equation_of(camera, normal, vec3_dot(normal, at[0]));
    if (equation.per_q == 0)
        return false;
    const double scale = camera->nearness_scale / equation.per_q;
    *plane =
        (NearnessPlane){-equation.g * scale, {equation.slope.x * scale, equation.slope.y * scale}};
    return true;
}

/* By Cramer's rule. */
void camera_invert(const Camera *camera, Vec3 inverse[3])
{
    const Vec3 rows[3] = {camera->across, camera->upward, camera->axis_x};
    const double determinant = vec3_dot(rows[0], vec3_cross(rows[1], rows[2]));
    for (int i = 0; i < 3; i++)
        inverse[i] = vec3_scale(vec3_cross(rows[(i + 1) % 3], rows[(i + 2) % 3]), 1 / determinant);
}

SideOfPlane camera_side_of_plane(const Camera *camera, Plane plane)
{
    Vec3 inverse[3];
    camera_invert(camera, inverse);
    const Vec3 abc = {vec3_dot(plane.normal, inverse[0]), vec3_dot(plane.normal, inverse[1]),
                      vec3_dot(plane.normal, inverse[2])};
    const PlaneEquation equation =
        equation_of(camera, abc, plane.offset - abc.z * camera->far_depth);
    return (SideOfPlane){
        equation.slope.x / camera->pixels_per_unit, -equation.slope.y / camera->pixels_per_unit,
        -equation.per_q / camera->nearness_scale,
        vec2_dot(equation.slope, vec2_add(camera_from_pixel(camera, 0, 0), camera->viewpoint.pan)) -
            equation.g};
}

Vec3 camera_toward_eye(const Camera *camera, Vec3 vertex)
{
    const Viewpoint *const view = &camera->viewpoint;
    if (view->projection == PROJECTION_PARALLEL)
        return vec3_scale(camera->axis_x, -1);
    const Vec3 to_centre = vec3_add(vec3_scale(camera->axis_x, view->offset_x),
                                    vec3_scale(camera->axis_z, view->offset_z));
    return vec3_sub(vec3_scale(to_centre, -1 / (view->radius * view->radius)), vertex);
}

Vec2 camera_from_pixel(const Camera *camera, int column, int row)
{
    return (Vec2){(column - (camera->width - 1) * 0.5) / camera->pixels_per_unit,
                  ((camera->height - 1) * 0.5 - row) / camera->pixels_per_unit};
}

Linear camera_over_pixels(const Camera *camera, Vec2 slope, double at_middle)
{
    return (Linear){slope.x / camera->pixels_per_unit, -slope.y / camera->pixels_per_unit,
                    at_middle + vec2_dot(slope, camera_from_pixel(camera, 0, 0))};
}
