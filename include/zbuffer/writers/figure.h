/* The back end that writes drawings as SVG, for slides and print. */
#ifndef ZBUFFER_WRITERS_FIGURE_H
#define ZBUFFER_WRITERS_FIGURE_H

#include "zbuffer/base/file.h"
#include "zbuffer/drawing/drawing.h"

/* The drawings stand over `pixels`, which go in as one PNG unless they are all white. */
typedef struct {
    Picture pixels;
    const Drawing *drawings;
    size_t drawing_count;
} Figure;

/* A failure leaves an earlier file as it was. */
bool figure_write(Task *task, const Figure *figure, const char *path);

/* Only the svg element, for a page of HTML. Each figure there has a number of its own, by which it
 * can be shown again. */
void figure_put(Output *output, const Figure *figure, int number);
void figure_put_again(Output *output, Pair size, int number);

#endif
