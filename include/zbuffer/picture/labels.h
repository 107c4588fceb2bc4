/* Short texts on white plates, which keep clear of each other. */
#ifndef ZBUFFER_PICTURE_LABELS_H
#define ZBUFFER_PICTURE_LABELS_H

#include "zbuffer/drawing/drawing.h"

enum { MAX_LABELS = 32 };

/* Start it with no boxes. */
typedef struct {
    Drawing *drawing;
    double size; /* of the text */
    Box taken[MAX_LABELS];
    int count;
} Labels;

/* Centres the text on `at`, or with a `gap` beside it. If that place is taken it tries others near
 * by, and leaves the label out if there is none. */
void label_draw(Labels *labels, Colour colour, Vec2 at, double gap, const char *text);

#endif
