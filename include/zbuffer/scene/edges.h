/* A mesh's edges, each once, however many facets share it. */
#ifndef ZBUFFER_SCENE_EDGES_H
#define ZBUFFER_SCENE_EDGES_H

#include "zbuffer/scene/mesh.h"

typedef struct {
    uint32_t vertex[2]; /* the lower index first */
    uint32_t users_end;
} Edge;

typedef struct {
    LIST(Edge) list; /* in the order of their lower vertex */
    IndexList users; /* edge after edge: what has it as a side, in ascending order */
} Edges;

/* The sides of the facets; the users are facet numbers. */
bool edges_of_facets(Task *task, const Mesh *mesh, Edges *edges);

/* The sides of some triangles on the mesh's vertices; the users are indices into `triangles`. */
bool edges_of_triangles(Task *task, const Mesh *mesh, const MeshTriangleList *triangles,
                        Edges *edges);

void edges_free(Edges *edges);

static inline Range edges_users(const Edges *edges, size_t edge)
{
    return (Range){edge == 0 ? 0 : edges->list.items[edge - 1].users_end,
                   edges->list.items[edge].users_end};
}

#endif
