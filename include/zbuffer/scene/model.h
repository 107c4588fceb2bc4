/* Turning a user's model into a scene. */
#ifndef ZBUFFER_SCENE_MODEL_H
#define ZBUFFER_SCENE_MODEL_H

#include "zbuffer/scene/mesh.h"

/* Gives equal points one vertex, so that facets which touch share their edges. Zeroed, it is ready.
 */
typedef struct {
    IndexList slots; /* a hash table of vertex indices, plus one */
} Welder;

enum { WELDER_BATCH = 96 };

/* Finds or makes the vertex of each point, up to a batch of them. */
bool welder_add(Task *task, Welder *welder, Mesh *mesh, Vec3 *points, size_t count,
                uint32_t *vertices);

/* Makes room, which spares the table from growing. */
bool welder_expect(Task *task, Welder *welder, Mesh *mesh, size_t vertex_count);
void welder_free(Welder *welder);

/* With AS_IS the file's axes and lengths are the scene's own. With IN_CELLS they are the column,
 * row and depth on the grid that the mesh's `cells` name. */
typedef enum { UP_Y, UP_Z, AS_IS, IN_CELLS } UpAxis;

/* Centres a mesh that is in its file's right-handed axes, scales its farthest vertex to distance 1,
 * turns its front to the eye, finds its tolerance, and welds the corners that miss each other by
 * rounding. It must have a facet. Call this before mesh_finish. */
bool model_place(Task *task, Mesh *mesh, UpAxis up);

#endif
