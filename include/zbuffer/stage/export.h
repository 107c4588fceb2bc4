/* From settings to files. The dump, the table and the plot are those of the left view. */
#ifndef ZBUFFER_STAGE_EXPORT_H
#define ZBUFFER_STAGE_EXPORT_H

#include "zbuffer/stage/compose.h"
#include "zbuffer/writers/dump.h"
#include "zbuffer/writers/plot_svg.h"

bool export_dump(Stage *stage, const Settings *settings, const char *folder);
bool export_table(Stage *stage, const Settings *settings, char decimal_sign, CharList *table);

/* These save the picture of `settings` at another `size`, as far through its run as it is now. */
bool export_png(Stage *stage, const Settings *settings, Pair size, const char *path);
bool export_figure(Stage *stage, const Settings *settings, Pair size, const char *path);

/* A method that draws no lines gives way to hidden-line. */
bool export_plot(Stage *stage, const Settings *settings, const char *path, PlotStats *stats);

/* A picture of the same plot. The model's size is known even if it does not fit the paper. */
bool export_preview(Stage *stage, const Settings *settings, Pair size, Pixels *pixels,
                    PlotStats *stats);

#endif
