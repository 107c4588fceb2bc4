#include "zbuffer/scene/mesh.h"

#include <string.h>

bool mesh_add_vertex(Task *task, Mesh *mesh, Vec3 vertex)
{
    return LIST_PUSH(task, &mesh->vertices, vertex);
}

bool mesh_add_facet(Task *task, Mesh *mesh, const uint32_t *corners, size_t count)
{
    if (mesh->corner_ends.count == 0 && !LIST_PUSH(task, &mesh->corner_ends, 0))
        return false;
    const size_t first = mesh->corners.count;
    if (!LIST_RESIZE(task, &mesh->corners, first + count))
        return false;
    for (size_t i = 0; i < count; i++)
        mesh->corners.items[first + i] = corners[i];
    return LIST_PUSH(task, &mesh->corner_ends, (uint32_t)mesh->corners.count);
}

void mesh_free(Mesh *mesh)
{
    LIST_FREE(&mesh->vertices);
    LIST_FREE(&mesh->corners);
    LIST_FREE(&mesh->corner_ends);
    LIST_FREE(&mesh->triangles);
    LIST_FREE(&mesh->triangle_ends);
    LIST_FREE(&mesh->is_flat_quad);
    LIST_FREE(&mesh->shared_planes);
    LIST_FREE(&mesh->plane_of_facet);
}

Vec3 mesh_facet_normal(const Mesh *mesh, uint32_t facet)
{
    const Range corners = mesh_corners(mesh, facet);
    const Vec3 first = mesh_corner(mesh, corners.first);
    Vec3 sum = {0, 0, 0};
    for (uint32_t corner = corners.first + 1; corner + 1 < corners.end; corner++)
        sum = vec3_add(sum, vec3_cross(vec3_sub(mesh_corner(mesh, corner), first),
                                       vec3_sub(mesh_corner(mesh, corner + 1), first)));
    return sum;
}

bool mesh_facet_is_flat(const Mesh *mesh, uint32_t facet, double tolerance)
{
    const Range corners = mesh_corners(mesh, facet);
    const Vec3 normal = vec3_unit(mesh_facet_normal(mesh, facet));
    Interval heights = {INFINITY, -INFINITY};
    for (uint32_t corner = corners.first; corner < corners.end; corner++)
        heights = interval_including(heights, vec3_dot(normal, mesh_corner(mesh, corner)));
    return vec3_dot(normal, normal) > 0 && heights.to - heights.from <= tolerance;
}
