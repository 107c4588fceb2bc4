#ifndef ZBUFFER_READERS_OBJ_H
#define ZBUFFER_READERS_OBJ_H

#include "source.h"

/* Adds the file's facets, and the vertices that they use, welded and in the file's own axes. */
bool obj_read(Source *source, Mesh *mesh);

#endif
