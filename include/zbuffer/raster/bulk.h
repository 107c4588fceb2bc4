/* Many facets at once, with threads and vector instructions. The pixels and the counts are exactly
 * those of drawing the facets one by one with triangle.h, which is the version to read first. */
#ifndef ZBUFFER_RASTER_BULK_H
#define ZBUFFER_RASTER_BULK_H

#include "zbuffer/raster/framebuffer.h"
#include "zbuffer/raster/screen.h"

typedef struct {
    const Screen *screen;
    Framebuffer *framebuffer; /* its nearness and its writes are kept, if it has them */
    const uint32_t *order;    /* facet numbers; NULL for number order */
    Range places;             /* in that order. From place 0, the framebuffer is cleared first */
    bool cull;
    bool tests_depth; /* or each facet overwrites what is there */
    /* The order may also have numbers past the facets', for parts of them. The caller draws those.
     */
    uint32_t (*facet_of_part)(const void *context, uint32_t number);
    void (*draw_part)(void *context, uint32_t number, Box band, int thread);
    void *context;
} Bulk;

typedef struct {
    uint64_t covered, written;
} BulkCounts;

bool bulk_draw(Task *task, const Bulk *bulk, BulkCounts *counts);

#endif
