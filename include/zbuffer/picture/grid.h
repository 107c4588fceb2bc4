/* A run on a few cells, drawn large, as an exam asks for it by hand. */
#ifndef ZBUFFER_PICTURE_GRID_H
#define ZBUFFER_PICTURE_GRID_H

#include "zbuffer/picture/painting.h"

/* Where the cells go in a picture of this size. */
Enlargement grid_enlargement(Pair cells, int width, int height);

/* `colours` is the small picture in the view's style. As data, its colours stay just as they are.
 */
void grid_paint_cells(const Painting *painting, const Picture *colours, bool is_data);

/* The lines, outlines and numbers. `before` is the framebuffer's facets before the last step, or
 * NULL if that step is not to be shown. */
void grid_draw(const Painting *painting, const uint32_t *before);

#endif
