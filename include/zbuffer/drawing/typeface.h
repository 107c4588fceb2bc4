/* Text in DejaVu Sans, set by stb_truetype. The build cuts the typeface down to ASCII and the
 * letters in res/, and puts it in the program, so a picture is lettered alike on every system. */
#ifndef ZBUFFER_DRAWING_TYPEFACE_H
#define ZBUFFER_DRAWING_TYPEFACE_H

#include "zbuffer/drawing/drawing.h"

/* For SVG. Verdana has nearly the same widths. */
#define TYPEFACE_FAMILY "'DejaVu Sans', Verdana, sans-serif"

/* A capital's height, as a share of the size. */
#define TYPEFACE_CAPITAL 0.73

/* Smaller text cannot be read. */
#define TYPEFACE_SMALLEST 8.0

double typeface_width(const char *text, double size);

/* `start` is the left end of the baseline. */
void typeface_draw(Task *task, const Picture *picture, Paint paint, double size, Vec2 start,
                   const char *text);

#endif
