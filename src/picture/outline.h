#ifndef ZBUFFER_PICTURE_OUTLINE_H
#define ZBUFFER_PICTURE_OUTLINE_H

#include "zbuffer/picture/painting.h"

/* Draws the facets' edges wherever the run's pixels show them, and the lines along which facets
 * pass through each other. */
bool outline_draw(const Painting *painting, Colour colour);
bool outline_draw_on_white(const Painting *painting, Colour colour);

#endif
