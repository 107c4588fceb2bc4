/* What SVG and HTML share. */
#ifndef ZBUFFER_WRITERS_MARKUP_H
#define ZBUFFER_WRITERS_MARKUP_H

#include "zbuffer/base/file.h"

/* Any text stays text. A byte that XML does not allow becomes a question mark. */
void markup_write_text(Output *output, const char *text);

#endif
