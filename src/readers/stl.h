#ifndef ZBUFFER_READERS_STL_H
#define ZBUFFER_READERS_STL_H

#include "source.h"

/* Whether the count after a binary file's header accounts for exactly the file's size. */
bool stl_count_fits_exactly(Source *source);

/* Each adds the file's facets, with their vertices welded and in the file's own axes. */
bool stl_read_binary(Source *source, Mesh *mesh);
bool stl_read_text(Source *source, Mesh *mesh);

#endif
