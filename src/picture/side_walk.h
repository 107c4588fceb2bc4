/* Draws those parts of a facet's side at which the run's pixels show that facet. */
#ifndef ZBUFFER_PICTURE_SIDE_WALK_H
#define ZBUFFER_PICTURE_SIDE_WALK_H

#include "pen.h"

void trace_side(const Pen *pen, int thread, uint32_t number, const uint32_t vertices[2]);

/* Where the near plane has cut a facet, the cut is a side too. */
void trace_section(const Pen *pen, int thread, uint32_t number);

static inline Vec2 pixel_position(ScreenVertex vertex)
{
    return (Vec2){(double)vertex.x / (double)SUBPIXELS, (double)vertex.y / (double)SUBPIXELS};
}

#endif
