/* The inner loops, compiled from one source for each instruction set. */
#ifndef ZBUFFER_RASTER_KERNEL_H
#define ZBUFFER_RASTER_KERNEL_H

#include "zbuffer/raster/bulk.h"

/* When a facet takes a pixel. In number order a later facet can never win a tie. */
typedef enum { TAKES_ALWAYS, TAKES_IF_NEARER, TAKES_IF_NEARER_OR_LOWER } Takes;

enum { TINY_SIDE = 4, TINY_PIXELS = TINY_SIDE * TINY_SIDE };

/* Rows that one thread has to itself. */
typedef struct {
    const Bulk *bulk;
    Takes takes;
    Box box;
    uint32_t *facets; /* both from the box's top left pixel */
    float *nearness;
    int stride;
    int32_t tiny_offsets[TINY_PIXELS]; /* from an anchor, column after column */
    BulkCounts counts;
} Band;

typedef struct {
    /* As snap_vertices. */
    Box (*project)(const Camera *camera, const Vec3 *vertices, size_t count, ScreenVertex *out);

    /* At most CHUNK_TRIANGLES. */
    void (*draw)(Band *band, const MeshTriangle *triangles, size_t count);
} Kernel;

extern const Kernel KERNEL_SSE2, KERNEL_AVX2;

static inline const Kernel *kernel_for(Vectors vectors)
{
    return vectors == VECTORS_BEST && __builtin_cpu_supports("avx2") ? &KERNEL_AVX2 : &KERNEL_SSE2;
}

#endif
