#ifndef ZBUFFER_PICTURE_SEAMS_H
#define ZBUFFER_PICTURE_SEAMS_H

#include "zbuffer/picture/ink.h"
#include "zbuffer/run/run.h"

/* Inks the lines along which the shown facets pass through each other. Ink their edges first. */
bool seams_trace(const Run *run, Ink *ink);

#endif
