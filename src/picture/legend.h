/* A colour scale with numbers, in a corner that the scene leaves free. */
#ifndef ZBUFFER_PICTURE_LEGEND_H
#define ZBUFFER_PICTURE_LEGEND_H

#include "zbuffer/picture/painting.h"

/* With as many labels as colours, each stands under its own; with fewer, they run from one end of
 * the scale to the other. */
typedef struct {
    TextId title;
    const Colour *colours;
    int colour_count;
    const char *const *labels;
    int label_count;
} Legend;

/* It is left out if it would cover the scene, or be too small to read. */
void legend_draw(const Painting *painting, const Legend *legend);

#endif
