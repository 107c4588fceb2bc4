/* The back end that writes drawings as SVG, for slides and print. */
#ifndef ZBUFFER_WRITERS_FIGURE_H
#define ZBUFFER_WRITERS_FIGURE_H

#include "zbuffer/drawing/drawing.h"

/* The drawings stand over `pixels`, which go in as one PNG unless they are all white. A failure
 * leaves an earlier file as it was. */
bool figure_write(Task *task, const Picture *pixels, const Drawing *drawings, size_t count,
                  const char *path);

#endif
