/* The tests' independent answer to "what is seen here?". It takes only the mesh's corners from the
 * product: it has its own turning, and no projection, clipping, triangles or rounding. It needs
 * flat facets. */
#ifndef ZBUFFER_TESTS_RAY_CASTER_H
#define ZBUFFER_TESTS_RAY_CASTER_H

#include "zbuffer/camera/camera.h"
#include "zbuffer/scene/mesh.h"

typedef struct {
    const Mesh *mesh;
    Viewpoint view;
    Vec3 *points;  /* the vertices, turned and scaled, from the scene's centre */
    Vec3 *normals; /* by facet number; zero for a facet with no area */
} RayCaster;

RayCaster caster_make(const Mesh *mesh, const Viewpoint *view);
void caster_free(RayCaster *caster);

/* Places on the screen are in screen units from the picture's middle, y up. */
Vec2 caster_pixel(int width, int height, double column, double row);
Vec2 caster_project(const RayCaster *caster, Vec3 point);

/* Depths are from the scene's centre, and INFINITY for a miss. */
double caster_depth_on(const RayCaster *caster, uint32_t facet, Vec2 place);
uint32_t caster_nearest(const RayCaster *caster, Vec2 place, double *depth);

#endif
