#ifndef ZBUFFER_CLI_STATS_H
#define ZBUFFER_CLI_STATS_H

#include "zbuffer/player/stage.h"

/* Prints one JSON object. It holds numbers and the product's own words, and none of the user's. */
void stats_print(const Figures *figures, const History *history, const PlotFigures *plot_or_null);

#endif
