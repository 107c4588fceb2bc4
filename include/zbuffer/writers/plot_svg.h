/* A line drawing that a pen plotter can draw as it is, as docs/plotting.md describes. */
#ifndef ZBUFFER_WRITERS_PLOT_SVG_H
#define ZBUFFER_WRITERS_PLOT_SVG_H

#include "zbuffer/run/run.h"

/* The lengths are millimetres. */
typedef struct {
    uint64_t paths;
    double pen_down, pen_up; /* the way from the paper's corner to the first path is not counted */
} PlotStats;

/* Fits the run's lines to its settings' page. A failure leaves an earlier file as it was. */
bool plot_svg_write(const Run *run, const char *path, PlotStats *stats);

#endif
