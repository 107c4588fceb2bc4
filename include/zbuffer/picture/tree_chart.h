#ifndef ZBUFFER_PICTURE_TREE_CHART_H
#define ZBUFFER_PICTURE_TREE_CHART_H

#include "zbuffer/picture/painting.h"

/* Draws the method's tree, if it has a small one, along the right side of the picture or, in an
 * upright picture, along its bottom. */
void tree_chart_draw(const Painting *painting);

#endif
