#ifndef ZBUFFER_PICTURE_OUTLINE_H
#define ZBUFFER_PICTURE_OUTLINE_H

#include "zbuffer/picture/ink.h"
#include "zbuffer/run/run.h"

/* Inks the facets' edges wherever the run's pixels show them, and the lines along which facets
 * pass through each other. `marks` is working room. */
bool outline_trace(const Run *run, Ink *ink, ByteList *marks);

#endif
