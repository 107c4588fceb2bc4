#ifndef ZBUFFER_CLI_STATS_H
#define ZBUFFER_CLI_STATS_H

#include "zbuffer/stage/stage.h"

/* Prints one JSON object. It holds numbers and the product's own words, and none of the user's. */
void stats_print(const Stats *stats, const History *history, const PlotStats *plot_or_null);

#endif
