/* A face is a flat stretch of the surface: triangles that are joined, and lie in one plane.
 *
 * Rounding can tilt a sliver any way at all, so its own normal says nothing about creases or
 * silhouettes. Its face is wider, and has a normal that can be trusted. */
#ifndef ZBUFFER_SCENE_FACES_H
#define ZBUFFER_SCENE_FACES_H

#include "zbuffer/scene/surface.h"

typedef struct {
    Vec3 normal, centre;
    double area, width;
    double tilt; /* the sine of the angle by which the normal may be off, anywhere on the face */
} Face;

typedef struct {
    uint32_t face;
    int8_t winding; /* 1 if it winds about the face's normal, or else -1 */
    bool is_snug;   /* within the tolerance of the face's plane, and not alone in the face */
} FaceMember;

/* Start it zeroed. */
typedef struct {
    LIST(Face) list;
    LIST(FaceMember) members; /* one for each triangle */
} Faces;

bool faces_find(Task *task, const Surface *surface, Faces *faces);
void faces_free(Faces *faces);

#endif
