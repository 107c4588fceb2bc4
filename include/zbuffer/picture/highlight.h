/* Marks laid over a painted picture, to point at what is being talked about. */
#ifndef ZBUFFER_PICTURE_HIGHLIGHT_H
#define ZBUFFER_PICTURE_HIGHLIGHT_H

#include "zbuffer/picture/style.h"

/* The facets, row, rectangle or edge of the run's last step. */
bool highlight_step(StyleCache *cache, const Run *run, const Picture *picture);

/* Cross hairs that leave the pixel itself as it is. */
bool highlight_pixel(StyleCache *cache, const Run *run, int column, int row,
                     const Picture *picture);

/* The method's key, at the top: side by side, a saved picture must say which half is which. */
bool highlight_name(StyleCache *cache, const Run *run, const Picture *picture);

#endif
