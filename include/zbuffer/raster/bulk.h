/* Many facets at once, with threads and vector instructions. The pixels and the counts are exactly
 * those of drawing the facets one by one with triangle.h, which is the version to read first. */
#ifndef ZBUFFER_RASTER_BULK_H
#define ZBUFFER_RASTER_BULK_H

#include "zbuffer/raster/framebuffer.h"
#include "zbuffer/raster/screen.h"

typedef struct {
    const Screen *screen;
    Framebuffer
        *framebuffer; /* with a plane of nearness, each pixel is tested; without, overwritten */
    const uint32_t *order; /* facet numbers; NULL for number order */
    Range places;          /* in that order. From place 0, the framebuffer is cleared first */
    bool cull;
} Bulk;

typedef struct {
    uint64_t covered, written;
} BulkCounts;

bool bulk_draw(Task *task, const Bulk *bulk, BulkCounts *counts);

#endif
