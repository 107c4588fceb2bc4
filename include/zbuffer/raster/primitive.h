/* A primitive is what gets one plane of depth: a triangle, or a whole flat quad if it is convex on
 * the screen. Taking such a quad whole lets the kernels draw it in one go, and not as two
 * triangles. */
#ifndef ZBUFFER_RASTER_PRIMITIVE_H
#define ZBUFFER_RASTER_PRIMITIVE_H

#include "zbuffer/raster/screen.h"

enum { PRIMITIVE_CORNERS = 4 };

/* Vertex numbers. */
typedef uint32_t Quad[PRIMITIVE_CORNERS];

/* A triangle has its first corner again as the fourth. */
typedef struct {
    uint32_t facet;
    Quad vertices;
    ScreenVertex corners[PRIMITIVE_CORNERS]; /* not those of the vertices, if it was clipped */
} Primitive;

/* False if the facet must be taken as triangles. */
bool primitive_of_quad(const Screen *screen, uint32_t facet, Primitive *primitive);

/* Negative if it faces away. */
int64_t primitive_double_area(const Primitive *primitive);

/* Of the pixel centres that it may cover, within the picture. */
Box primitive_box(const Screen *screen, const Primitive *primitive);

/* The primitive must have an area, and a box that is not empty. */
DepthPlane primitive_plane(const Screen *screen, const Primitive *primitive);

#endif
