/* A facet that is only close to another gets a plane too, which it shares with none. That depth is
 * exact, so the nearer of the two wins however small it is on the screen. */
#include "zbuffer/scene/ties.h"

#include "overlaps.h"

#include "zbuffer/base/sets.h"

/* Sums over a group's facets, weighted by area. */
typedef struct {
    Vec3 normal, centre;
    double weight;
} Fit;

static void add_to_fit(const Mesh *mesh, uint32_t facet, Fit *fit)
{
    const Vec3 normal = mesh_facet_normal(mesh, facet);
    const Range corners = mesh_corners(mesh, facet);
    const double weight = vec3_length(normal) / (corners.end - corners.first);
    fit->normal =
        vec3_add(fit->normal, vec3_scale(normal, vec3_dot(normal, fit->normal) < 0 ? -1 : 1));
    for (uint32_t corner = corners.first; corner < corners.end; corner++) {
        fit->centre = vec3_add(fit->centre, vec3_scale(mesh_corner(mesh, corner), weight));
        fit->weight += weight;
    }
}

static SharedPlane plane_of_fit(const Fit *fit)
{
    return (SharedPlane){vec3_scale(fit->centre, fit->weight > 0 ? 1 / fit->weight : 0),
                         vec3_unit(fit->normal)};
}

/* A chain of overlaps can lead round a bend, where no one plane will do. */
static bool fits(const Mesh *mesh, uint32_t facet, SharedPlane plane, double tolerance)
{
    const Range corners = mesh_corners(mesh, facet);
    for (uint32_t corner = corners.first; corner < corners.end; corner++)
        if (fabs(vec3_dot(plane.normal, vec3_sub(mesh_corner(mesh, corner), plane.through))) >
            8 * tolerance)
            return false;
    return true;
}

/* At first `plane_of_facet` only says which facets need one. */
static bool fit_planes(Task *task, Mesh *mesh, const IndexList *groups, double tolerance)
{
    uint32_t *const plane_of_facet = mesh->plane_of_facet.items;
    LIST(Fit) fitting = {0};
    bool going = LIST_PUSH(task, &fitting, (Fit){0}); /* for NO_SHARED_PLANE */
    for (uint32_t facet = 1; going && facet <= mesh_facet_count(mesh); facet++) {
        if (plane_of_facet[facet] == NO_SHARED_PLANE)
            continue;
        const uint32_t lowest = sets_find(groups, facet);
        plane_of_facet[facet] = lowest == facet ? (uint32_t)fitting.count : plane_of_facet[lowest];
        going = lowest != facet || LIST_PUSH(task, &fitting, (Fit){0});
        if (going)
            add_to_fit(mesh, facet, &fitting.items[plane_of_facet[facet]]);
    }
    going = going && LIST_RESIZE(task, &mesh->shared_planes, fitting.count);
    for (size_t i = 0; going && i < fitting.count; i++)
        mesh->shared_planes.items[i] = plane_of_fit(&fitting.items[i]);
    for (uint32_t facet = 1; going && facet <= mesh_facet_count(mesh); facet++)
        if (!fits(mesh, facet, mesh->shared_planes.items[plane_of_facet[facet]], tolerance))
            plane_of_facet[facet] = NO_SHARED_PLANE;
    LIST_FREE(&fitting);
    return going;
}

static bool share_planes(Task *task, Mesh *mesh, const OverlapList *overlaps)
{
    const size_t count = (size_t)mesh_facet_count(mesh) + 1;
    IndexList groups = {0};
    bool going =
        sets_reset(task, &groups, count) && LIST_RESIZE(task, &mesh->plane_of_facet, count);
    if (going)
        memset(mesh->plane_of_facet.items, NO_SHARED_PLANE, count * sizeof(uint32_t));
    for (size_t i = 0; going && i < overlaps->count; i++) {
        const uint32_t *const facets = overlaps->items[i].facets;
        mesh->plane_of_facet.items[facets[0]] = mesh->plane_of_facet.items[facets[1]] = true;
        if (overlaps->items[i].is_tie)
            sets_join(&groups, facets[0], facets[1]);
    }
    going = going && fit_planes(task, mesh, &groups, overlaps_tolerance(mesh));
    LIST_FREE(&groups);
    return going;
}

bool ties_find(Task *task, Mesh *mesh)
{
    OverlapList overlaps = {0};
    const bool going = overlaps_find(task, mesh, &overlaps) &&
                       (overlaps.count == 0 || share_planes(task, mesh, &overlaps));
    if (!going)
        mesh->plane_of_facet.count = mesh->shared_planes.count = 0;
    LIST_FREE(&overlaps);
    return going;
}
