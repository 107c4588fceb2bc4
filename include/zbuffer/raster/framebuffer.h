/* What a method knows about each pixel. */
#ifndef ZBUFFER_RASTER_FRAMEBUFFER_H
#define ZBUFFER_RASTER_FRAMEBUFFER_H

#include "zbuffer/scene/mesh.h"

/* Only the pixels in `area`, where the scene can reach, are stored; the others are empty. */
typedef struct {
    Box area;
    size_t stride; /* each row ends in empty padding, which a vector may overhang */
    IndexList facets;
    LIST(float) nearness; /* the Z-buffer; other methods leave it without items */
    LIST(double) stored;  /* what a limited depth buffer holds, where there is a facet */
    ByteList writes;      /* how often each pixel was written, up to 255; only if asked for */
} Framebuffer;

/* It holds nothing of use until it is cleared. */
bool framebuffer_fit(Task *task, Framebuffer *framebuffer, Box area, bool with_nearness,
                     bool with_writes);
void framebuffer_clear(Framebuffer *framebuffer);
void framebuffer_clear_pixels(uint32_t *facets, float *nearness_or_null, size_t count);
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

/* Both have the same area. */
uint64_t framebuffer_count_differing(const Framebuffer *framebuffer, const Framebuffer *other);

#endif
