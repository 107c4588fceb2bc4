/* A colour scale with numbers, in the picture's bottom left corner. It is part of the picture, so a
 * saved file has it too; and it has no words, so it needs no language. */
#ifndef ZBUFFER_PICTURE_LEGEND_H
#define ZBUFFER_PICTURE_LEGEND_H

#include "zbuffer/picture/ink.h"

/* With as many labels as colours, each stands under its own; with fewer, they run from one end of
 * the scale to the other. */
typedef struct {
    const Colour *colours;
    int colour_count;
    const char *const *labels;
    int label_count;
    const char *title;
} Legend;

void legend_draw(const Legend *legend, Ink *ink, const Picture *picture);

#endif
