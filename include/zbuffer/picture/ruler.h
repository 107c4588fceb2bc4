/* Where a limited depth buffer's values lie along X, with the scene among them. */
#ifndef ZBUFFER_PICTURE_RULER_H
#define ZBUFFER_PICTURE_RULER_H

#include "zbuffer/picture/painting.h"

/* Takes the bottom of the picture, if the scene leaves that free, and lowers `end_of_free_rows`. */
void ruler_draw(Painting *painting);

#endif
