/* The coordinates of every corner, in space and on the screen, as docs/dump.md describes. */
#ifndef ZBUFFER_FORMATS_DUMP_H
#define ZBUFFER_FORMATS_DUMP_H

#include "zbuffer/methods/run.h"

#define DUMP_3D_NAME "Stirikotniki3D.txt"
#define DUMP_2D_NAME "Stirikotniki2D.txt"

/* Writes both files into `folder`, in the run's order, or leaves both as they were. `command` is
 * one line, and becomes their first comment. */
bool dump_write(const Run *run, const char *command, const char *folder);

#endif
