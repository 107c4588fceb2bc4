/* The back end that puts a drawing on pixels. */
#ifndef ZBUFFER_DRAWING_RASTERISE_H
#define ZBUFFER_DRAWING_RASTERISE_H

#include "zbuffer/drawing/ink.h"

/* `picture` is the whole one, and `ink` is working room. */
bool rasterise(const Drawing *drawing, Ink *ink, const Picture *picture);

#endif
