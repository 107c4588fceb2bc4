/* The inner loops, compiled from one source for each instruction set. */
#ifndef ZBUFFER_RASTER_KERNEL_H
#define ZBUFFER_RASTER_KERNEL_H

#include "zbuffer/raster/bulk.h"

/* When a facet takes a pixel. In number order a later facet can never win a tie. */
typedef enum { TAKES_ALWAYS, TAKES_IF_NEARER, TAKES_IF_NEARER_OR_LOWER } Takes;

/* Rows that one thread has to itself. */
typedef struct {
    const Bulk *bulk;
    Takes takes;
    Box box;
    BulkCounts counts;
} Band;

typedef struct {
    /* Returns the box around the results, in subpixels and with its far sides included. */
    Box (*project)(const Camera *camera, const Vec3 *vertices, size_t count, ScreenVertex *out);
    void (*draw)(Band *band, const MeshTriangle *triangles, size_t count);
} Kernel;

extern const Kernel KERNEL_SSE2, KERNEL_AVX2;

static inline const Kernel *kernel_for(Vectors vectors)
{
    return vectors == VECTORS_BEST && __builtin_cpu_supports("avx2") ? &KERNEL_AVX2 : &KERNEL_SSE2;
}

#endif
