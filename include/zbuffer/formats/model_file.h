/* OBJ and STL files, as docs/models.md describes. */
#ifndef ZBUFFER_FORMATS_MODEL_FILE_H
#define ZBUFFER_FORMATS_MODEL_FILE_H

#include "zbuffer/scene/model.h"

/* Fills an empty mesh, placed and finished. With `up` NULL, OBJ is Y-up and STL is Z-up. After a
 * failure the mesh is good only for mesh_free. */
bool model_file_read(Task *task, const char *path, const UpAxis *up, Mesh *mesh);

#endif
