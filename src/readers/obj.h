/* An OBJ file while it is being read. */
#ifndef ZBUFFER_READERS_OBJ_H
#define ZBUFFER_READERS_OBJ_H

#include "source.h"

typedef struct {
    Source *source;
    Mesh *mesh; /* until the end, its corners are indices into `points` */
    LIST(Vec3) points;
    IndexList corners;
    bool has_other_lines;

    /* A facet may name a vertex that comes later, so the highest index is checked at the end. */
    int64_t highest_index;
    uint64_t highest_index_line;
} Obj;

/* Adds the file's facets, and the vertices that they use, welded and in the file's own axes. */
bool obj_read(Source *source, Mesh *mesh);

/* The fast way through the lines that programs write by the million. It takes them from what the
 * source has in hand, and stops before the first that needs more care. False if the task has
 * stopped. */
bool obj_take_plain_lines(Obj *obj);

#endif
