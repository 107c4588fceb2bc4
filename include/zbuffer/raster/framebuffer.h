/* What a method knows about each pixel. */
#ifndef ZBUFFER_RASTER_FRAMEBUFFER_H
#define ZBUFFER_RASTER_FRAMEBUFFER_H

#include "zbuffer/scene/mesh.h"

/* A pixel of glass is its colour so far, and this bit once a write has come out of order. */
enum { GLASS_COLOUR = 0xFFFFFF, GLASS_OUT_OF_ORDER = 0x1000000 };

/* Blends a tint in, half and half in each of the three channels. It serves vectors too. */
#define GLASS_BLEND(glass, tint) (((glass) | (tint)) - (((glass) ^ (tint)) >> 1 & 0x7F7F7F))

/* Only the pixels in `area`, where the scene can reach, are stored; the others are empty. A plane
 * that nobody needs has no items. */
typedef struct {
    Box area;
    size_t stride; /* each row ends in empty padding, which a vector may overhang */
    IndexList facets;
    LIST(float) nearness; /* of the facet that is shown. This is the Z-buffer */
    LIST(double) stored;  /* what a limited depth buffer holds, where there is a facet */
    IndexList writes;     /* how often each pixel was written */
    IndexList glass;
} Framebuffer;

typedef struct {
    bool nearness, stored, writes, glass;
} Planes;

/* It holds nothing of use until it is cleared. */
bool framebuffer_fit(Task *task, Framebuffer *framebuffer, Box area, Planes planes);
Planes framebuffer_planes(const Framebuffer *framebuffer);
/* Clears the rows that reach into the box. */
void framebuffer_clear(Framebuffer *framebuffer, Box rows);
void framebuffer_free(Framebuffer *framebuffer);

static inline size_t framebuffer_index(const Framebuffer *framebuffer, int column, int row)
{
    return (size_t)(row - framebuffer->area.top) * framebuffer->stride +
           (size_t)(column - framebuffer->area.left);
}

static inline uint32_t framebuffer_facet(const Framebuffer *framebuffer, int column, int row)
{
    return box_holds(framebuffer->area, column, row)
               ? framebuffer->facets.items[framebuffer_index(framebuffer, column, row)]
               : NO_FACET;
}

uint64_t framebuffer_count_covered(const Framebuffer *framebuffer);

#endif
