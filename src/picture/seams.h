#ifndef ZBUFFER_PICTURE_SEAMS_H
#define ZBUFFER_PICTURE_SEAMS_H

#include "pen.h"

/* Draws the lines along which the shown facets pass through each other. Ink their edges first. */
bool seams_trace(const Pen *pen);

#endif
