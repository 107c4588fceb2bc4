#ifndef ZBUFFER_PICTURE_STROKES_H
#define ZBUFFER_PICTURE_STROKES_H

#include "zbuffer/picture/painting.h"

/* Paints a run of points or lines. They are black on white, whatever the style. */
bool strokes_paint(const Painting *painting);

#endif
