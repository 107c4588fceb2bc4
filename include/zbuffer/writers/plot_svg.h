/* A line drawing that a pen plotter can draw as it is, as docs/plotting.md describes. */
#ifndef ZBUFFER_WRITERS_PLOT_SVG_H
#define ZBUFFER_WRITERS_PLOT_SVG_H

#include "zbuffer/plot/sheet.h"

/* The sheet has been planned. A failure leaves an earlier file as it was. */
bool plot_svg_write(Task *task, const Sheet *sheet, const char *path);

#endif
