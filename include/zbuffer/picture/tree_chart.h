#ifndef ZBUFFER_PICTURE_TREE_CHART_H
#define ZBUFFER_PICTURE_TREE_CHART_H

#include "zbuffer/picture/painting.h"

/* Draws the method's tree, if it has a small one, along the right side of the picture or, in an
 * upright picture, along its bottom. */
void tree_chart_draw(const Painting *painting);

/* Its place in a picture of this size: along the right side or, in a tall one, the bottom. */
Box tree_chart_room(int width, int height);

#endif
