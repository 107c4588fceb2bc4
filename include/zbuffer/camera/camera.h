/* From the mesh to the screen: turning, placing and projecting.
 *
 * The eye is at the origin; X is depth, Y runs right and Z up. A point lands on the screen at
 * x' = D y / x, y' = D z / x. Everything here is measured from the scene's centre and from that
 * centre's projection, so that a small, far scene keeps its digits. */
#ifndef ZBUFFER_CAMERA_CAMERA_H
#define ZBUFFER_CAMERA_CAMERA_H

#include "zbuffer/base/geometry.h"

typedef enum { PROJECTION_PERSPECTIVE, PROJECTION_PARALLEL } Projection;

typedef struct {
    double radius, offset_x, offset_z, distance;
    double yaw, pitch; /* degrees: yaw moves the front to the right, then pitch moves it down */
    Projection projection;
    double near_x; /* of the near plane, if it is above 0 */
    /* Which part of the screen the picture shows: how much larger, if this is above 0, and where
     * its middle is, in screen units from the scene's centre. The projection stays as it is. */
    double zoom;
    Vec2 pan;
    bool sees_all; /* a parallel projection with no near plane, as a technical drawing is */
} Viewpoint;

enum { UNITS_ON_SHORTER_SIDE = 480 };

double viewpoint_near(const Viewpoint *viewpoint);

typedef struct {
    Viewpoint viewpoint;
    int width, height;
    double pixels_per_unit;
    Vec3 axis_x, axis_y, axis_z;  /* dotted with a vertex, each gives that offset from the centre */
    Vec3 across, upward;          /* the same for a ClipPoint's fields */
    double perspective;           /* 1, or 0 for the parallel projection */
    double near_depth, far_depth; /* offsets in X: of the near plane, and of one behind the scene */
    double nearness_scale;
} Camera;

/* A point before the division. All four fields are linear in space, so clipping may mix them. */
typedef struct {
    double across, upward, depth, divisor;
} ClipPoint;

/* Depth is not linear on the screen, but 1 / depth is. Nearness is that reciprocal, shifted and
 * scaled so that it is 0 behind the scene and grows toward the eye. */
typedef struct {
    Vec2 at; /* screen units from the picture's middle, y up */
    double nearness;
} Projected;

/* Nearness over the screen: at_middle + slope . position. */
typedef struct {
    double at_middle;
    Vec2 slope;
} NearnessPlane;

/* `reach` bounds the mesh about its centre; the picture is `width` by `height` pixels. */
Camera camera_make(const Viewpoint *viewpoint, double reach, int width, int height);

Vec3 camera_place(const Camera *camera, Vec3 vertex);

/* x' and y' as the dump has them, from the screen's own origin. False if the point is clipped. */
bool camera_screen_position(const Camera *camera, Vec3 vertex, Vec2 *position);

static inline ClipPoint camera_clip_point(const Camera *camera, Vec3 vertex)
{
    const double depth = vec3_dot(camera->axis_x, vertex);
    const double divisor = camera->viewpoint.offset_x + camera->perspective * depth;
    return (ClipPoint){vec3_dot(camera->across, vertex) - camera->viewpoint.pan.x * divisor,
                       vec3_dot(camera->upward, vertex) - camera->viewpoint.pan.y * divisor, depth,
                       divisor};
}

static inline bool camera_is_clipped(const Camera *camera, ClipPoint point)
{
    return point.depth < camera->near_depth;
}

static inline Projected camera_project(const Camera *camera, ClipPoint point)
{
    const double shrink = 1 / point.divisor;
    return (Projected){{point.across * shrink, point.upward * shrink},
                       (camera->far_depth - point.depth) * camera->nearness_scale * shrink};
}

static inline double camera_nearness_of(const Camera *camera, double depth)
{
    const double divisor = camera->viewpoint.offset_x + camera->perspective * depth;
    return camera_project(camera, (ClipPoint){0, 0, depth, divisor}).nearness;
}

/* The ways in the mesh along which only `across`, only `upward` and only the depth grow, by 1. */
void camera_invert(const Camera *camera, Vec3 inverse[3]);

/* The X of a point of that nearness. */
double camera_depth_of(const Camera *camera, double nearness);

/* Three points of a plane that is given in the mesh's own coordinates. */
void camera_points_in_plane(const Camera *camera, Vec3 through, Vec3 normal, ClipPoint points[3]);

/* False for a triangle that is seen edge on. */
bool camera_nearness_plane(const Camera *camera, const ClipPoint corners[3], NearnessPlane *plane);

/* Tells on which side of a plane a point is, from its pixel and its nearness: this is positive in
 * front, and is per_column * column + per_row * row + per_nearness * nearness + constant. */
typedef struct {
    double per_column, per_row, per_nearness, constant;
} SideOfPlane;
SideOfPlane camera_side_of_plane(const Camera *camera, Plane plane);

/* A vector toward the eye from a point, both in the mesh's own coordinates. */
Vec3 camera_toward_eye(const Camera *camera, Vec3 vertex);

/* Between the screen and the picture, where pixel (c, r) has its centre at exactly (c, r). */
static inline Vec2 camera_to_pixels(const Camera *camera, Vec2 at)
{
    return (Vec2){(camera->width - 1) * 0.5 + at.x * camera->pixels_per_unit,
                  (camera->height - 1) * 0.5 - at.y * camera->pixels_per_unit};
}

Vec2 camera_from_pixel(const Camera *camera, int column, int row);

/* The function at_middle + slope . position, taken from the screen to the picture. */
Linear camera_over_pixels(const Camera *camera, Vec2 slope, double at_middle);

#endif
