/* Writes a plot, and reads it back as a plotter's driver would. */
#ifndef ZBUFFER_TESTS_PLOT_READER_H
#define ZBUFFER_TESTS_PLOT_READER_H

#include "support.h"

typedef struct {
    char *text;
    StrokeList strokes;
    int paths, closed_paths, hidden_paths;
    double pen_down, pen_up, shortest_path;
    Vec2 low, high;
} Plot;

/* These also check the stats that the product reports. */
Plot plot_of(Rig *rig, const char *flags);
Plot plot_of_settings(Rig *rig, const Settings *settings);
void plot_free(Plot *plot);

double strokes_length(const StrokeList *strokes);
double distance_to_strokes(Vec2 point, const StrokeList *strokes);

#endif
