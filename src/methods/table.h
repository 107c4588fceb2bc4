#ifndef ZBUFFER_METHODS_TABLE_H
#define ZBUFFER_METHODS_TABLE_H

#include "zbuffer/methods/run.h"

extern const Method PAINTER, UNSORTED, ZBUFFER, SCANLINE, WARNOCK, POINTS, WIREFRAME, HIDDEN_LINE;

#endif
