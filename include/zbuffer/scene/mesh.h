/* A scene's facets, about its centre and in units of Polmer.
 *
 * A facet is a polygon of three or more corners, convex or not, flat or not. Facets are numbered
 * from 1, so that 0 can mean "none". Their corners wind so that the usual cross product points
 * outward. Triangles are an inner matter, which no picture shows. */
#ifndef ZBUFFER_SCENE_MESH_H
#define ZBUFFER_SCENE_MESH_H

#include "zbuffer/base/list.h"
#include "zbuffer/scene/tolerance.h"

enum { MESH_MAX_FACETS = 10000000, MESH_MAX_CORNERS = 60000000, NO_FACET = 0, NO_SHARED_PLANE = 0 };

typedef LIST(MeshTriangle) MeshTriangleList;

typedef struct {
    Vec3 through, normal;
} SharedPlane;

/* A zeroed mesh is empty. */
typedef struct {
    LIST(Vec3) vertices;
    IndexList corners;     /* vertex indices, facet after facet */
    IndexList corner_ends; /* where each facet's corners end; entry 0 is 0 */
    double tolerance;      /* see tolerance.h */
    bool is_convex;        /* where that is known */

    /* For a model that stays as it is in its file: where on the X axis its centre is, and the unit
     * of its vertices. Otherwise 0. */
    double own_offset_x, own_radius;

    Pair cells; /* of the grid that it fills, if its lengths are cells; otherwise 0 */

    double file_radius; /* for any model: the unit of its vertices, in the file's own units */

    /* Set by mesh_finish. */
    MeshTriangleList triangles;
    IndexList triangle_ends;
    ByteList is_flat_quad; /* by facet number */
    double reach;          /* of the farthest vertex from the centre */

    /* Set by ties_find; empty if no facets overlap. */
    LIST(SharedPlane) shared_planes;
    IndexList plane_of_facet; /* by facet number */
} Mesh;

bool mesh_add_vertex(Task *task, Mesh *mesh, Vec3 vertex);
bool mesh_add_facet(Task *task, Mesh *mesh, const uint32_t *corners, size_t count);

/* Call once, after the last facet. */
bool mesh_finish(Task *task, Mesh *mesh);
void mesh_free(Mesh *mesh);

static inline uint32_t mesh_facet_count(const Mesh *mesh)
{
    return mesh->corner_ends.count == 0 ? 0 : (uint32_t)mesh->corner_ends.count - 1;
}

/* Whether its depths are worked out with the care that exact ties need, which takes more time. That
 * is so for any scene that a person could type, if its facets may cross. */
static inline bool mesh_is_precise(const Mesh *mesh)
{
    enum { MOST_PRECISE_TRIANGLES = 4096 };
    return !mesh->is_convex && mesh->triangles.count <= MOST_PRECISE_TRIANGLES;
}

static inline Range mesh_corners(const Mesh *mesh, uint32_t facet)
{
    return (Range){mesh->corner_ends.items[facet - 1], mesh->corner_ends.items[facet]};
}

static inline Range mesh_triangles(const Mesh *mesh, uint32_t facet)
{
    return (Range){mesh->triangle_ends.items[facet - 1], mesh->triangle_ends.items[facet]};
}

/* Four corners in one plane, whose triangles meet along the diagonal from the first. */
static inline bool mesh_is_flat_quad(const Mesh *mesh, uint32_t facet)
{
    return mesh->is_flat_quad.items[facet];
}

static inline uint32_t mesh_shared_plane(const Mesh *mesh, uint32_t facet)
{
    return mesh->plane_of_facet.count > 0 ? mesh->plane_of_facet.items[facet] : NO_SHARED_PLANE;
}

static inline uint32_t mesh_next_corner(Range corners, uint32_t corner)
{
    return corner + 1 < corners.end ? corner + 1 : corners.first;
}

static inline Vec3 mesh_corner(const Mesh *mesh, uint32_t corner)
{
    return mesh->vertices.items[mesh->corners.items[corner]];
}

/* Points outward, and is twice as long as the facet's area is large. */
Vec3 mesh_facet_normal(const Mesh *mesh, uint32_t facet);
static inline Vec3 mesh_triangle_normal(const Mesh *mesh, const MeshTriangle *triangle)
{
    const Vec3 *const vertices = mesh->vertices.items;
    const Vec3 first = vertices[triangle->vertex[0]];
    return vec3_cross(vec3_sub(vertices[triangle->vertex[1]], first),
                      vec3_sub(vertices[triangle->vertex[2]], first));
}

/* False also for a facet of no area. */
bool mesh_facet_is_flat(const Mesh *mesh, uint32_t facet, double tolerance);

#endif
