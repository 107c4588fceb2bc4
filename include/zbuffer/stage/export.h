/* From settings to files. */
#ifndef ZBUFFER_STAGE_EXPORT_H
#define ZBUFFER_STAGE_EXPORT_H

#include "zbuffer/stage/stage.h"
#include "zbuffer/writers/dump.h"

bool export_dump(Stage *stage, const Settings *settings, const char *folder);
bool export_table(Stage *stage, const Settings *settings, char decimal_sign, CharList *table);

/* Saves the picture of `settings` at another `size`, as far through its run as it is now. */
bool export_png(Stage *stage, const Settings *settings, Pair size, const char *path);

/* A method that draws no lines gives way to hidden-line. */
bool export_svg(Stage *stage, const Settings *settings, const char *path, PlotStats *stats);

#endif
