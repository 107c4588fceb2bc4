/* OBJ and STL files, as docs/models.md describes. */
#ifndef ZBUFFER_READERS_MODEL_FILE_H
#define ZBUFFER_READERS_MODEL_FILE_H

#include "zbuffer/scene/model.h"
#include "zbuffer/words/words.h"

/* What was odd about a file that could be read. The front ends tell the user. */
typedef struct {
    uint64_t short_faces;      /* of fewer than three corners, which were passed over */
    uint64_t uncounted_facets; /* past a binary STL's count, which were read all the same */
} ModelNotes;

/* Empty if there is nothing to say. Its %1 is the file. */
Sentence model_notes_sentence(ModelNotes notes);

/* Fills an empty mesh, placed and finished. With `up` NULL, OBJ is Y-up and STL is Z-up. After a
 * failure the mesh is good only for mesh_free. */
bool model_file_read(Task *task, const char *path, const UpAxis *up, Mesh *mesh, ModelNotes *notes);

#endif
