#include "intersect.h"

/* How far a segment's two ends are inside one side of the triangle. */
static void measure_inside(const TrianglePlane *plane, int side, const Vec3 ends[2],
                           double inside[2])
{
    const Vec3 corner = plane->corners[side];
    const Vec3 inward =
        vec3_unit(vec3_cross(plane->normal, vec3_sub(plane->corners[(side + 1) % 3], corner)));
    for (int end = 0; end < 2; end++)
        inside[end] = vec3_dot(inward, vec3_sub(ends[end], corner));
}

SegmentContact intersect_segment(const TrianglePlane *plane, const Vec3 ends[2], double tolerance,
                                 double *share)
{
    const double heights[2] = {height_over_triangle(plane, ends[0]),
                               height_over_triangle(plane, ends[1])};
    Interval close = {0, 1};
    interval_keep(&close, tolerance - heights[0], tolerance - heights[1]);
    interval_keep(&close, tolerance + heights[0], tolerance + heights[1]);
    for (int side = 0; side < 3 && close.from <= close.to; side++) {
        double inside[2];
        measure_inside(plane, side, ends, inside);
        interval_keep(&close, inside[0] + tolerance, inside[1] + tolerance);
    }
    if (close.from > close.to || plane->area == 0)
        return SEGMENT_APART;
    if (heights[0] == heights[1] || real_max(fabs(heights[0]), fabs(heights[1])) <= tolerance)
        return SEGMENT_LIES_ON;
    *share = real_clamp(heights[0] / (heights[0] - heights[1]), close.from, close.to);
    return SEGMENT_PIERCES;
}

typedef enum { SECTION_NONE, SECTION_IS_SIDE, SECTION_THROUGH } Section;

/* The segment in which `other` meets the plane. */
static Section find_section(const TrianglePlane *plane, const TrianglePlane *other,
                            double tolerance, Vec3 ends[2])
{
    double heights[3];
    Interval span = {INFINITY, -INFINITY};
    int in_plane = 0;
    for (int i = 0; i < 3; i++) {
        heights[i] = height_over_triangle(plane, other->corners[i]);
        span = interval_including(span, heights[i]);
        if (triangle_plane_holds(plane, other->corners[i], tolerance) && in_plane++ < 2)
            ends[in_plane - 1] = other->corners[i];
    }
    if (in_plane == 3)
        return SECTION_NONE;
    if (span.from >= -tolerance || span.to <= tolerance)
        return in_plane == 2 ? SECTION_IS_SIDE : SECTION_NONE;
    int count = 0;
    for (int i = 0; i < 3; i++) {
        const int next = (i + 1) % 3;
        if ((heights[i] < 0) != (heights[next] < 0))
            ends[count++] = vec3_between(other->corners[i], other->corners[next],
                                         heights[i] / (heights[i] - heights[next]));
    }
    return SECTION_THROUGH;
}

bool intersect_triangles(const TrianglePlane *a, const TrianglePlane *b, double tolerance,
                         Vec3 ends[2])
{
    /* The wider one has the surer plane. */
    const TrianglePlane *const plane = a->width >= b->width ? a : b;
    const TrianglePlane *const other = a->width >= b->width ? b : a;
    Vec3 section[2] = {{0, 0, 0}, {0, 0, 0}};
    const Section kind = other->width > ARITHMETIC_ERROR
                             ? find_section(plane, other, tolerance, section)
                             : SECTION_NONE;
    if (kind == SECTION_NONE)
        return false;
    Interval part = {0, 1};
    for (int side = 0; side < 3; side++) {
        double inside[2];
        measure_inside(plane, side, section, inside);
        if (real_max(fabs(inside[0]), fabs(inside[1])) > tolerance)
            interval_keep(&part, inside[0], inside[1]);
        else if (kind == SECTION_IS_SIDE) /* they are neighbours, though they share no vertices */
            return false;
    }
    const double length = vec3_distance(section[0], section[1]);
    if (!((part.to - part.from) * length >
          real_min(tolerance, real_max(length / 2, ARITHMETIC_ERROR))))
        return false;
    ends[0] = vec3_between(section[0], section[1], part.from);
    ends[1] = vec3_between(section[0], section[1], part.to);
    return true;
}
