#include "zbuffer/raster/precise_plane.h"

/* In pixels. A centre that is this close to a side lies on it, but for the rounding of doubles. */
static const double ON_SIDE = 1e-8;

/* A plane whose nearness changes more than this from pixel to pixel is seen edge on. */
static const double EDGE_ON = 1e4;

static bool find_nearness(const Camera *camera, const ClipPoint corners[3], Linear *nearness)
{
    NearnessPlane plane;
    if (!camera_nearness_plane(camera, corners, &plane))
        return false;
    *nearness = camera_over_pixels(camera, plane.slope, plane.at_middle);
    return fabs(nearness->per_column) + fabs(nearness->per_row) < EDGE_ON;
}

static PrecisePlane plane_of_polygon(const Camera *camera, const Mesh *mesh,
                                     const uint32_t *vertices, int count)
{
    ClipPoint corners[PRECISE_SIDES];
    Vec3 rays[PRECISE_SIDES]; /* from the eye through each corner */
    for (int i = 0; i < PRECISE_SIDES; i++) {
        corners[i] = camera_clip_point(camera, mesh->vertices.items[vertices[i % count]]);
        rays[i] = (Vec3){corners[i].across, corners[i].upward, corners[i].divisor};
    }
    const Vec3 diagonal = vec3_cross(rays[2], rays[0]);
    const double halves[2] = {vec3_dot(diagonal, rays[1]), -vec3_dot(diagonal, rays[3])};
    const ClipPoint larger_half[3] = {corners[0], corners[2],
                                      corners[fabs(halves[0]) >= fabs(halves[1]) ? 1 : 3]};
    PrecisePlane plane;
    plane.is_edge_on = !find_nearness(camera, larger_half, &plane.nearness);
    for (int i = 0; i < PRECISE_SIDES; i++) {
        const Vec3 inward = vec3_scale(vec3_cross(rays[i], rays[(i + 1) % PRECISE_SIDES]),
                                       halves[0] + halves[1] < 0 ? -1 : 1);
        Linear *const side = &plane.sides[i];
        *side = camera_over_pixels(camera, (Vec2){inward.x, inward.y}, inward.z);
        side->at_origin += ON_SIDE * (fabs(side->per_column) + fabs(side->per_row));
    }
    return plane;
}

/* Facets that lie over each other take their depth from one plane. See scene/ties.h. */
static void take_shared_plane(const Camera *camera, const Mesh *mesh, uint32_t facet,
                              PrecisePlane *plane)
{
    const uint32_t index = mesh_shared_plane(mesh, facet);
    if (index == NO_SHARED_PLANE)
        return;
    ClipPoint corners[3];
    Linear nearness;
    camera_points_in_plane(camera, mesh->shared_planes.items[index].through,
                           mesh->shared_planes.items[index].normal, corners);
    if (!find_nearness(camera, corners, &nearness))
        return;
    plane->nearness = nearness;
    if (fabs(nearness.per_column) + fabs(nearness.per_row) < (double)STEEPEST_SHARED_PLANE)
        memset(plane->sides, 0, sizeof plane->sides); /* it holds everywhere */
}

bool precise_planes_make(Task *task, PrecisePlanes *planes, const Mesh *mesh, const Camera *camera)
{
    const size_t triangle_count = mesh->triangles.count;
    if (!LIST_RESIZE(task, planes,
                     mesh_is_precise(mesh) ? triangle_count + mesh_facet_count(mesh) : 0))
        return false;
    for (size_t i = 0; i < planes->count; i++) {
        const bool is_triangle = i < triangle_count;
        const uint32_t facet =
            is_triangle ? mesh->triangles.items[i].facet : (uint32_t)(i - triangle_count + 1);
        if (!is_triangle && !mesh_is_flat_quad(mesh, facet))
            continue;
        const uint32_t *const vertices =
            is_triangle ? mesh->triangles.items[i].vertex
                        : &mesh->corners.items[mesh_corners(mesh, facet).first];
        planes->items[i] = plane_of_polygon(camera, mesh, vertices, is_triangle ? 3 : 4);
        take_shared_plane(camera, mesh, facet, &planes->items[i]);
    }
    return true;
}

const PrecisePlane *precise_plane_of(const PrecisePlanes *planes, const Mesh *mesh, uint32_t facet,
                                     const uint32_t vertices[PRECISE_SIDES])
{
    if (planes->count == 0)
        return NULL;
    const PrecisePlane *found = NULL;
    const Range own = mesh_triangles(mesh, facet);
    for (uint32_t i = own.first; i < own.end && found == NULL; i++)
        if (memcmp(mesh->triangles.items[i].vertex, vertices, 3 * sizeof *vertices) == 0)
            found = &planes->items[i];
    if (vertices[3] != vertices[0])
        found = &planes->items[mesh->triangles.count + facet - 1];
    return found != NULL && !found->is_edge_on ? found : NULL;
}
