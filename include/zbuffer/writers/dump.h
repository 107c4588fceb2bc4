/* The coordinates of every corner, in space and on the screen, as docs/dump.md describes. */
#ifndef ZBUFFER_WRITERS_DUMP_H
#define ZBUFFER_WRITERS_DUMP_H

#include "zbuffer/run/run.h"

#define DUMP_3D_NAME "Stirikotniki3D.txt"
#define DUMP_2D_NAME "Stirikotniki2D.txt"

/* Writes both files into `folder`, in the run's order, or leaves both as they were. `command` is
 * one line, and becomes their first comment. */
bool dump_write(const Run *run, const char *command, const char *folder);

/* Both files' numbers as one table with a heading, which a spreadsheet takes from the clipboard as
 * it is. The text is terminated. */
bool dump_table(const Run *run, char decimal_sign, CharList *table);

#endif
