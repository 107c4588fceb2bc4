/* What is noted of a write beside its facet, for those who ask: a style, or a pixel's history. */
#ifndef ZBUFFER_RUN_NOTES_H
#define ZBUFFER_RUN_NOTES_H

#include "zbuffer/run/run.h"

void notes_keep(Run *run, int row, Span span, uint32_t facet, const DepthPlane *plane);

#endif
