/* Where a surface meets itself other than along its edges.
 *
 * A crossing is a line along which two triangles pass through each other. It is an edge that the
 * mesh does not list, and a line drawing is wrong without it. A piercing is a point at which an
 * edge or a crossing passes through a triangle, and so may go out of sight. */
#ifndef ZBUFFER_SCENE_CROSSINGS_H
#define ZBUFFER_SCENE_CROSSINGS_H

#include "zbuffer/scene/surface.h"

typedef struct {
    Vec3 from, to;
    uint32_t triangles[2];
} Crossing;

/* Lines are numbered through the surface's edges and then on through the crossings. */
typedef struct {
    uint32_t line;
    double share; /* of the way along it */
} Piercing;

typedef LIST(Crossing) CrossingList;
typedef LIST(Piercing) PiercingList;

/* Start it zeroed. */
typedef struct {
    CrossingList list;
    PiercingList piercings; /* by line, and then along it */
    ByteList is_touched;    /* for each triangle: whether it meets one that is not its neighbour */
} Crossings;

bool crossings_find(Task *task, const Surface *surface, Crossings *crossings);
void crossings_free(Crossings *crossings);

/* The index of the first piercing that is not before this point. */
size_t crossings_piercing_from(const Crossings *crossings, Piercing point);

#endif
