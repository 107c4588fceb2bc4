/* How near each pixel's centre is to an edge. The diagonals at which a facet may be cut into
 * triangles count as edges too. */
#ifndef ZBUFFER_HOMEWORK_EDGE_MASK_H
#define ZBUFFER_HOMEWORK_EDGE_MASK_H

#include "zbuffer/raster/screen.h"

/* Within 1/32 of a pixel it is on an edge, and within about one pixel beside it. */
enum { AWAY_FROM_EDGES, BESIDE_EDGE, ON_EDGE };
enum { EDGE_REACHES_IN_PIXEL = 32 };

bool edge_mask_make(Task *task, const Screen *screen, ByteList *mask);

#endif
