/* What is left of a segment as parts of it are taken away. */
#ifndef ZBUFFER_BASE_INTERVALS_H
#define ZBUFFER_BASE_INTERVALS_H

#include "zbuffer/base/geometry.h"
#include "zbuffer/base/list.h"

/* In order, and apart from each other. */
typedef LIST(Interval) IntervalList;

/* Makes it the whole segment, from 0 to 1. */
bool intervals_reset(Task *task, IntervalList *left);

/* A remnant shorter than `slack` goes too: it is rounding, and would be a speck. */
bool intervals_subtract(Task *task, IntervalList *left, Interval cut, double slack);

/* Closes the gaps shorter than `slack`, at the segment's ends too. */
void intervals_mend(IntervalList *left, double slack);

void intervals_drop_shorter(IntervalList *left, double length);

double intervals_length(const IntervalList *left);

#endif
