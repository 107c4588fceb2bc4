/* Many facets at once, with threads and vector instructions. The pixels and the counts are exactly
 * those of drawing the facets one by one with triangle.h, which is the version to read first. */
#ifndef ZBUFFER_FAST_BULK_H
#define ZBUFFER_FAST_BULK_H

#include "zbuffer/raster/framebuffer.h"
#include "zbuffer/raster/screen.h"
#include "zbuffer/settings/settings.h"

enum { RANK_OF_SPLIT = -1 };

typedef struct {
    const Screen *screen;
    Framebuffer *framebuffer; /* all its planes are kept, but for `stored` */
    const uint32_t *order;    /* facet numbers; NULL for number order */
    Range places;             /* in that order. From place 0, the framebuffer is cleared first */
    bool cull;
    bool tests_depth;      /* or each facet overwrites what is there */
    const uint32_t *tints; /* for glass, by facet number */
    /* If not NULL, the facet with the highest rank takes a pixel, and there is no other plane. A
     * facet whose rank is 0 is left out, and one with RANK_OF_SPLIT is left to `draw_part`. While a
     * band is drawn, its pixels hold ranks. */
    const int32_t *ranks; /* by facet number */
    const uint32_t *facet_of_rank;
    /* The order may also have numbers past the facets', for parts of them. The caller draws those.
     */
    uint32_t (*facet_of_part)(const void *context, uint32_t number);
    void (*draw_part)(void *context, uint32_t number, Box band, int thread);
    void *context;
    Vectors vectors;
} Bulk;

typedef struct {
    uint64_t covered, written;
} BulkCounts;

bool bulk_draw(Task *task, const Bulk *bulk, BulkCounts *counts);

#endif
