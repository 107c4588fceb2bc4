#ifndef ZBUFFER_RASTER_LOOK_UP_H
#define ZBUFFER_RASTER_LOOK_UP_H

#include "zbuffer/raster/framebuffer.h"

/* Writes table[facet] for each pixel of some whole rows, `width` wide, to `out`, which is the first
 * pixel of row 0. It writes past the cache: a whole picture would push the mesh out of it. */
void look_up_rows(const Framebuffer *framebuffer, const uint32_t *table, Range rows, int width,
                  size_t stride, uint32_t *out);

#endif
