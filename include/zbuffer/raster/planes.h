/* What a method knows about each pixel. */
#ifndef ZBUFFER_RASTER_PLANES_H
#define ZBUFFER_RASTER_PLANES_H

#include "zbuffer/scene/mesh.h"

/* Only the pixels in `area`, where the scene can reach, are stored; the others are empty. */
typedef struct {
    Box area;
    size_t stride; /* each row ends in empty padding, which a vector may overhang */
    IndexList facets;
    LIST(float) nearness; /* the Z-buffer; other methods leave it without items */
    ByteList writes;      /* how often each pixel was written, up to 255; only if asked for */
} Planes;

/* The planes hold nothing of use until they are cleared. */
bool planes_fit(Task *task, Planes *planes, Box area, bool with_nearness, bool with_writes);
void planes_clear(Planes *planes);
void planes_clear_pixels(uint32_t *facets, float *nearness_or_null, size_t count);
void planes_free(Planes *planes);

static inline size_t planes_index(const Planes *planes, int column, int row)
{
    return (size_t)(row - planes->area.top) * planes->stride + (size_t)(column - planes->area.left);
}

static inline uint32_t planes_facet(const Planes *planes, int column, int row)
{
    return box_holds(planes->area, column, row)
               ? planes->facets.items[planes_index(planes, column, row)]
               : NO_FACET;
}

uint64_t planes_count_covered(const Planes *planes);

/* Both have the same area. */
uint64_t planes_count_differing(const Planes *planes, const Planes *other);

#endif
