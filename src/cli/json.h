#ifndef ZBUFFER_CLI_JSON_H
#define ZBUFFER_CLI_JSON_H

#include "zbuffer/stage/stats.h"
#include "zbuffer/writers/plot_svg.h"

/* Prints one JSON object. It holds numbers and the product's own words, and none of the user's. */
void json_print(const Stage *stage, const Stats *stats, const PlotStats *plot_or_null);

void json_print_unreadable(const Verdict *verdict, const char *file, Language language);

#endif
