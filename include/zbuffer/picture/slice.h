/* The scene cut along one row of the picture and seen from above, as textbooks draw it. The eye is
 * at the bottom, and depth grows upward. */
#ifndef ZBUFFER_PICTURE_SLICE_H
#define ZBUFFER_PICTURE_SLICE_H

#include "zbuffer/picture/painting.h"
#include "zbuffer/run/history.h"

/* A point of the slice has a ClipPoint's `across` as its x, and the depth X as its y. The ray
 * through a place on the screen is then where x is that place times the divisor. */
typedef struct {
    Vec2 from, to;
    uint32_t facet;
} SliceLine;

typedef LIST(SliceLine) SliceLines;

/* Adds a line for each facet that the row's rays pass through, or several if it is dented or
 * warped. */
bool slice_cut(const Run *run, int row, SliceLines *lines);

/* That of the last step, if it has one, and else the middle one. */
int slice_row_of_step(const Run *run);

typedef struct {
    int row;
    Picture seen; /* the picture so far */
    bool shows_marks;
    const History *history; /* of the pixel in `column`, or NULL */
    int column;
} Slice;

bool slice_paint(const Painting *painting, const Slice *slice);

/* On the picture itself. */
void slice_mark_row(const Painting *painting, int row);

#endif
