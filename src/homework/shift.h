/* How far a student's picture has moved, whatever else is wrong with it. */
#ifndef ZBUFFER_HOMEWORK_SHIFT_H
#define ZBUFFER_HOMEWORK_SHIFT_H

#include "imitation.h"

/* These change where a facet is looked for. There is a shift for each set of them. */
enum { FRAME_SLIPS = FLIPS_ROWS | FLIPS_COLUMNS | COUNTS_FROM_ZERO | LEAVES_OUT_SCALE };

/* To half a pixel. */
bool shifts_measure(const Imitation *imitation, Vec2 shifts[FRAME_SLIPS + 1]);

#endif
