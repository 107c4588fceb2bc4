/* A mesh as a line drawing needs it: its triangles, with the faults of real files marked or mended,
 * and the edges between them. All of it depends on the mesh alone. */
#ifndef ZBUFFER_SCENE_SURFACE_H
#define ZBUFFER_SCENE_SURFACE_H

#include "zbuffer/scene/edges.h"
#include "zbuffer/spatial/slab_tree.h"

typedef enum {
    TRIANGLE_PLAIN,
    TRIANGLE_SPARE, /* of a facet that is stored again, or a loose needle: it adds no surface */
    TRIANGLE_FILLER /* not in the mesh: it closes the crack at a T-junction */
} TriangleRole;

/* Start it zeroed. */
typedef struct {
    const Mesh *mesh;
    MeshTriangleList triangles; /* the mesh's, then the fillers */
    ByteList roles;             /* for each triangle */
    Edges edges;                /* the users are triangles */
    ByteList runs_forward;      /* for each user: whether it winds from vertex 0 to vertex 1 */
    ByteList is_facet_side;     /* for each edge: false for a diagonal, and for a filler's own */
    ByteList is_flat_polygon;   /* by facet number: flat, and of more than four corners */
    SlabTree tree;              /* the ids are triangles */
} Surface;

bool surface_make(Task *task, const Mesh *mesh, Surface *surface);
void surface_free(Surface *surface);

/* The triangles of a flat polygon that has this edge, if there is one. They neither hide nor cross
 * it, and there may be many thousands of them close by. */
Range surface_polygon_at(const Surface *surface, size_t edge);

static inline TrianglePlane surface_plane(const Surface *surface, uint32_t triangle)
{
    return triangle_plane_of(surface->mesh->vertices.items,
                             surface->triangles.items[triangle].vertex);
}

static inline Vec3 surface_edge_end(const Surface *surface, size_t edge, int end)
{
    return surface->mesh->vertices.items[surface->edges.list.items[edge].vertex[end]];
}

static inline bool surface_user_is_spare(const Surface *surface, uint32_t user)
{
    return surface->roles.items[surface->edges.users.items[user]] == TRIANGLE_SPARE;
}

/* Counts the edge's users that are not spare, and gives the first two as indices into `users`. */
static inline uint32_t surface_real_users(const Surface *surface, size_t edge, uint32_t found[2])
{
    const Range users = edges_users(&surface->edges, edge);
    uint32_t count = 0;
    for (uint32_t user = users.first; user < users.end; user++)
        if (!surface_user_is_spare(surface, user) && count++ < 2)
            found[count - 1] = user;
    return count;
}

#endif
