/* A line drawing that a pen plotter can draw as it is, as docs/plotting.md describes. */
#ifndef ZBUFFER_WRITERS_PLOT_SVG_H
#define ZBUFFER_WRITERS_PLOT_SVG_H

#include "zbuffer/run/run.h"

typedef struct {
    const char *key;
    Vec2 size;
} Paper;

enum { PAPER_COUNT = 8 };

extern const Paper PAPERS[PAPER_COUNT];

/* All lengths are millimetres. */
typedef struct {
    int paper; /* in PAPERS */
    double margin, pen;
} Page;

typedef struct {
    uint64_t paths;
    double pen_down, pen_up; /* the way from the paper's corner to the first path is not counted */
} PlotStats;

/* Fits the run's lines to the page. A failure leaves an earlier file as it was. */
bool plot_svg_write(const Run *run, const Page *page, const char *path, PlotStats *stats);

#endif
