/* The inner loops, compiled from one source for each instruction set. */
#ifndef ZBUFFER_FAST_KERNEL_H
#define ZBUFFER_FAST_KERNEL_H

#include "zbuffer/raster/primitive.h"

#include "zbuffer/fast/bulk.h"
#include "zbuffer/fast/pixel_rows.h"

#include "route.h"

/* When a facet takes a pixel. */
typedef enum {
    DEPTH_ALWAYS,
    DEPTH_HIGHER_RANK,
    DEPTH_ALWAYS_AND_KEPT, /* its nearness is stored too */
    DEPTH_NEARER,          /* in number order a later facet can never win a tie */
    DEPTH_NEARER_OR_LOWER
} DepthFunction;

static inline bool has_nearness(DepthFunction function)
{
    return function > DEPTH_HIGHER_RANK;
}

enum { PACKET_SIDE = 8, TINY_SIDE = 4, TINY_PIXELS = TINY_SIDE * TINY_SIDE };

/* Rows that one thread has to itself. */
typedef struct {
    const Bulk *bulk;
    DepthFunction depth_function;
    Box box;
    uint32_t *facets; /* all four from the box's top left pixel */
    float *nearness;
    uint32_t *writes, *glass; /* or NULL. Glass comes with the other two */
    int stride;
    int32_t tiny_offsets[TINY_PIXELS]; /* from an anchor, column after column */
    BulkCounts counts;
} Band;

enum { MOST_PRIMITIVES = 64 };

/* Triangles and flat quads. The kernel finds out whether a quad must be split after all. */
typedef struct {
    Quad vertices[MOST_PRIMITIVES];
    uint32_t facets[MOST_PRIMITIVES];
    uint32_t ranks[MOST_PRIMITIVES];
    size_t count;
    uint64_t
        sharing; /* a bit for each primitive whose plane is shared or precise: it counts as large */
} Primitives;

/* A convex part of a primitive that is large, dented or in need of clipping. */
typedef struct {
    int32_t x[PRIMITIVE_CORNERS], y[PRIMITIVE_CORNERS]; /* clockwise */
    Box box;                                            /* within the band */
    DepthPlane plane;
    uint32_t facet; /* or its rank */
} Large;

enum { MOST_LARGE_PARTS = 2 * CLIP_MAX_CORNERS };

/* Sets such a primitive up the plain way, and returns the number of its parts. */
size_t large_parts(const Band *band, const Quad vertices, uint32_t facet,
                   Large parts[MOST_LARGE_PARTS]);

typedef struct {
    SnapVertices *project;

    /* Draws the primitives and empties the list. */
    void (*draw)(Band *band, Primitives *primitives);
    BandWork *cast; /* the rays of a band of PACKET_SIDE rows */
    RowLoops rows;
} Kernel;

extern const Kernel KERNEL_SSE2, KERNEL_AVX2;

static inline const Kernel *kernel_for(Vectors vectors)
{
    return vectors == VECTORS_BEST && __builtin_cpu_supports("avx2") ? &KERNEL_AVX2 : &KERNEL_SSE2;
}

#endif
