/* A piece is what gets one plane of depth: a triangle, or a whole flat quad if it is convex on the
 * screen. Taking such a quad whole lets the kernels draw it in one go, and not as two triangles. */
#ifndef ZBUFFER_RASTER_PIECE_H
#define ZBUFFER_RASTER_PIECE_H

#include "zbuffer/raster/screen.h"

enum { PIECE_CORNERS = 4 };

/* A triangle has its first corner again as the fourth. */
typedef struct {
    uint32_t facet, vertices[PIECE_CORNERS];
    ScreenVertex corners[PIECE_CORNERS]; /* not those of the vertices, if it was clipped */
} Piece;

/* False if the facet must be taken as triangles. */
bool piece_of_quad(const Screen *screen, uint32_t facet, Piece *piece);

/* Negative if it faces away. */
int64_t piece_double_area(const Piece *piece);

/* Of the pixel centres that it may cover, within the picture. */
Box piece_box(const Screen *screen, const Piece *piece);

/* The piece must have an area, and a box that is not empty. */
DepthPlane piece_plane(const Screen *screen, const Piece *piece);

#endif
