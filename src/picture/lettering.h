/* A small font of straight strokes, so that a picture is lettered alike on every system. It has the
 * digits, '.', '+', '-' and the letters, all as capitals. */
#ifndef ZBUFFER_PICTURE_LETTERING_H
#define ZBUFFER_PICTURE_LETTERING_H

#include "zbuffer/picture/ink.h"

enum { LETTER_HEIGHT = 10 }; /* times the scale, in pixels */

double lettering_scale(const Picture *picture);
double lettering_width(const char *text, double scale);

/* `corner` is the text's top left. */
void lettering_draw(Ink *ink, const char *text, Vec2 corner, double scale);

#endif
