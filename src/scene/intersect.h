/* How a triangle meets a segment or another triangle, within the tolerance of tolerance.h. */
#ifndef ZBUFFER_SCENE_INTERSECT_H
#define ZBUFFER_SCENE_INTERSECT_H

#include "zbuffer/scene/tolerance.h"

typedef enum { SEGMENT_APART, SEGMENT_LIES_ON, SEGMENT_PIERCES } SegmentContact;

/* For one that pierces, `share` says where along it. */
SegmentContact intersect_segment(const TrianglePlane *plane, const Vec3 ends[2], double tolerance,
                                 double *share);

/* False if they are apart, in one plane, or only meet at a point or side to side. */
bool intersect_triangles(const TrianglePlane *a, const TrianglePlane *b, double tolerance,
                         Vec3 ends[2]);

#endif
