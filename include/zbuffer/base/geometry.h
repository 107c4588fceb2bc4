/* Vectors, angles and rectangles of pixels. */
#ifndef ZBUFFER_BASE_GEOMETRY_H
#define ZBUFFER_BASE_GEOMETRY_H

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

/* fmin and fmax are library calls, for the sake of NaN. These are single instructions. */
static inline double real_min(double a, double b)
{
    return a < b ? a : b;
}

static inline double real_max(double a, double b)
{
    return a > b ? a : b;
}

static inline float float_min(float a, float b)
{
    return a < b ? a : b;
}

static inline float float_max(float a, float b)
{
    return a > b ? a : b;
}

static inline double real_clamp(double value, double low, double high)
{
    return real_min(real_max(value, low), high);
}

/* MinGW's isfinite draws a warning about floats. */
static inline bool real_is_finite(double value)
{
    return fabs(value) < INFINITY;
}

static inline double zero_within(double value, double tolerance)
{
    return fabs(value) <= tolerance ? 0 : value;
}

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_min(int_max(value, low), high);
}

static inline int int_floor(double value)
{
    const int truncated = (int)value;
    return truncated - (value < truncated);
}

typedef struct {
    int x, y;
} Pair;

typedef struct {
    double x, y;
} Vec2;

static inline Vec2 vec2_add(Vec2 a, Vec2 b)
{
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b)
{
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline double vec2_dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

static inline double vec2_cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/* Twice the signed area of the triangle: positive if it turns from the x axis toward y. */
static inline double vec2_turn(Vec2 a, Vec2 b, Vec2 c)
{
    return vec2_cross(vec2_sub(b, a), vec2_sub(c, a));
}

static inline double vec2_distance(Vec2 a, Vec2 b)
{
    const Vec2 way = vec2_sub(b, a);
    return sqrt(vec2_dot(way, way));
}

/* Exactly `a` at 0 and exactly `b` at 1. */
static inline Vec2 vec2_between(Vec2 a, Vec2 b, double share)
{
    return share == 1 ? b : (Vec2){a.x + share * (b.x - a.x), a.y + share * (b.y - a.y)};
}

/* How far along the line from `a` to `b` its nearest point to `point` is: 0 at `a`, 1 at `b`. */
static inline double vec2_share_along(Vec2 a, Vec2 b, Vec2 point)
{
    const Vec2 way = vec2_sub(b, a);
    return vec2_dot(vec2_sub(point, a), way) / vec2_dot(way, way);
}

typedef struct {
    double x, y, z;
} Vec3;

static inline Vec3 vec3_add(Vec3 a, Vec3 b)
{
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b)
{
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_scale(Vec3 a, double factor)
{
    return (Vec3){a.x * factor, a.y * factor, a.z * factor};
}

static inline double vec3_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b)
{
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline double vec3_length(Vec3 a)
{
    return sqrt(vec3_dot(a, a));
}

static inline double vec3_distance(Vec3 a, Vec3 b)
{
    return vec3_length(vec3_sub(b, a));
}

/* Of the coordinates, without their signs. */
static inline double vec3_largest(Vec3 a)
{
    return real_max(fabs(a.x), real_max(fabs(a.y), fabs(a.z)));
}

/* The zero vector stays zero. */
static inline Vec3 vec3_unit(Vec3 a)
{
    const double length = vec3_length(a);
    return length > 0 ? vec3_scale(a, 1 / length) : a;
}

/* Of length 1, for a vector of length 1. */
static inline Vec3 vec3_perpendicular(Vec3 a)
{
    return vec3_unit(vec3_cross(a, fabs(a.z) < 0.9 ? (Vec3){0, 0, 1} : (Vec3){1, 0, 0}));
}

static inline Vec3 vec3_min(Vec3 a, Vec3 b)
{
    return (Vec3){real_min(a.x, b.x), real_min(a.y, b.y), real_min(a.z, b.z)};
}

static inline Vec3 vec3_max(Vec3 a, Vec3 b)
{
    return (Vec3){real_max(a.x, b.x), real_max(a.y, b.y), real_max(a.z, b.z)};
}

static inline Vec3 vec3_between(Vec3 a, Vec3 b, double share)
{
    return vec3_add(a, vec3_scale(vec3_sub(b, a), share));
}

static inline double vec3_share_along(Vec3 a, Vec3 b, Vec3 point)
{
    const Vec3 way = vec3_sub(b, a);
    return vec3_dot(vec3_sub(point, a), way) / vec3_dot(way, way);
}

/* A plane that divides space into a front and a back. */
typedef struct {
    Vec3 normal; /* of length 1, toward the front */
    double offset;
} Plane;

static inline Plane plane_through(Vec3 point, Vec3 normal)
{
    return (Plane){normal, vec3_dot(normal, point)};
}

static inline double plane_height(const Plane *plane, Vec3 point)
{
    return vec3_dot(plane->normal, point) - plane->offset;
}

/* A part of a segment, as shares of the way along it. Empty if `from` is not below `to`. */
typedef struct {
    double from, to;
} Interval;

static inline Interval interval_overlap(Interval a, Interval b)
{
    return (Interval){real_max(a.from, b.from), real_min(a.to, b.to)};
}

static inline Interval interval_including(Interval part, double share)
{
    return (Interval){real_min(part.from, share), real_max(part.to, share)};
}

/* Keeps the part where a linear function, given at the segment's two ends, is not negative. */
static inline void interval_keep(Interval *part, double at_start, double at_end)
{
    if (at_start < 0 && at_end < 0)
        part->to = -1;
    else if (at_start < 0)
        part->from = real_max(part->from, at_start / (at_start - at_end));
    else if (at_end < 0)
        part->to = real_min(part->to, at_start / (at_start - at_end));
}

typedef struct {
    double cosine, sine;
} Angle;

/* The angle that is `part` of `whole` turns: (30, 360) is 30 degrees. Mirrored angles give exactly
 * mirrored values, and every system gives the same bits, which C's sin and cos do not promise. */
Angle angle_of(double part, double whole);

/* A linear function of a pixel's column and row. */
typedef struct {
    double per_column, per_row, at_origin;
} Linear;

static inline double linear_at(const Linear *function, double column, double row)
{
    return (function->at_origin + function->per_row * row) + function->per_column * column;
}

/* Pixels from (left, top) up to, but without, `right` and `bottom`. */
typedef struct {
    int left, top, right, bottom;
} Box;

static inline bool box_is_empty(Box box)
{
    return box.left >= box.right || box.top >= box.bottom;
}

static inline bool box_holds(Box box, int column, int row)
{
    return column >= box.left && column < box.right && row >= box.top && row < box.bottom;
}

static inline bool box_is_pixel(Box box)
{
    return box.right - box.left == 1 && box.bottom - box.top == 1;
}

/* Neither may be empty. All four differences are negative just when they share a pixel. */
static inline bool boxes_meet(Box a, Box b)
{
    return ((a.left - b.right) & (b.left - a.right) & (a.top - b.bottom) & (b.top - a.bottom)) < 0;
}

static inline Box box_overlap(Box a, Box b)
{
    return (Box){int_max(a.left, b.left), int_max(a.top, b.top), int_min(a.right, b.right),
                 int_min(a.bottom, b.bottom)};
}

static inline Box box_union(Box a, Box b)
{
    return (Box){int_min(a.left, b.left), int_min(a.top, b.top), int_max(a.right, b.right),
                 int_max(a.bottom, b.bottom)};
}

static inline Box box_of_pixel(int column, int row)
{
    return (Box){column, row, column + 1, row + 1};
}

/* Three indices into a list of vertices, and the facet that it is a part of. */
typedef struct {
    uint32_t vertex[3];
    uint32_t facet;
} MeshTriangle;

#endif
