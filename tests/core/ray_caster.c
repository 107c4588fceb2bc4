#include "ray_caster.h"

static Vec3 turned(Vec3 point, const Viewpoint *view)
{
    const double yaw = view->yaw * M_PI / 180;
    const double pitch = view->pitch * M_PI / 180;
    const Vec3 level = {point.x * cos(yaw) + point.y * sin(yaw),
                        point.y * cos(yaw) - point.x * sin(yaw), point.z};
    return vec3_scale((Vec3){level.x * cos(pitch) - level.z * sin(pitch), level.y,
                             level.z * cos(pitch) + level.x * sin(pitch)},
                      view->radius);
}

static Vec3 corner_of(const RayCaster *caster, uint32_t corner)
{
    return caster->points[caster->mesh->corners.items[corner]];
}

RayCaster caster_make(const Mesh *mesh, const Viewpoint *view)
{
    const RayCaster caster = {mesh, *view, calloc(mesh->vertices.count, sizeof(Vec3)),
                              calloc(mesh_facet_count(mesh) + 1, sizeof(Vec3))};
    for (size_t i = 0; i < mesh->vertices.count; i++)
        caster.points[i] = turned(mesh->vertices.items[i], view);
    for (uint32_t facet = 1; facet <= mesh_facet_count(mesh); facet++) {
        const Range corners = mesh_corners(mesh, facet);
        Vec3 sum = {0, 0, 0}; /* Newell's normal */
        for (uint32_t i = corners.first; i < corners.end; i++)
            sum = vec3_add(sum, vec3_cross(corner_of(&caster, i),
                                           corner_of(&caster, mesh_next_corner(corners, i))));
        if (vec3_length(sum) > 1e-12 * view->radius * view->radius)
            caster.normals[facet] = vec3_unit(sum);
    }
    return caster;
}

void caster_free(RayCaster *caster)
{
    free(caster->points);
    free(caster->normals);
}

Vec2 caster_pixel(int width, int height, double column, double row)
{
    const double units_per_pixel = 480.0 / (width < height ? width : height);
    return (Vec2){(column + 0.5 - width / 2.0) * units_per_pixel,
                  (height / 2.0 - row - 0.5) * units_per_pixel};
}

Vec2 caster_project(const RayCaster *caster, Vec3 point)
{
    const Viewpoint *const view = &caster->view;
    const double x = view->offset_x + (view->projection == PROJECTION_PARALLEL ? 0 : point.x);
    return (Vec2){view->distance * point.y / x, view->distance * ((view->offset_z + point.z) / x -
                                                                  view->offset_z / view->offset_x)};
}

/* Counts the sides that a half-line from the point crosses, within the facet's plane. */
static bool is_inside(const RayCaster *caster, uint32_t facet, Vec3 point)
{
    const Vec3 sideways = vec3_cross(caster->normals[facet], (Vec3){0.5377, 0.8312, 0.1414});
    const Vec3 upward = vec3_cross(caster->normals[facet], sideways);
    const Range corners = mesh_corners(caster->mesh, facet);
    bool inside = false;
    for (uint32_t i = corners.first; i < corners.end; i++) {
        const Vec3 a = vec3_sub(corner_of(caster, i), point);
        const Vec3 b = vec3_sub(corner_of(caster, mesh_next_corner(corners, i)), point);
        const double a_up = vec3_dot(a, upward);
        const double b_up = vec3_dot(b, upward);
        if ((a_up > 0) != (b_up > 0) &&
            vec3_dot(vec3_between(a, b, a_up / (a_up - b_up)), sideways) > 0)
            inside = !inside;
    }
    return inside;
}

double caster_depth_on(const RayCaster *caster, uint32_t facet, Vec2 place)
{
    /* The ray is `start` at the centre's depth, and moves by `step` for each unit of depth. */
    const Viewpoint *const view = &caster->view;
    const Vec2 slope = {place.x / view->distance, place.y / view->distance};
    const Vec3 start = {0, slope.x * view->offset_x, slope.y * view->offset_x};
    const Vec3 step = view->projection == PROJECTION_PARALLEL
                          ? (Vec3){1, 0, 0}
                          : (Vec3){1, slope.x, slope.y + view->offset_z / view->offset_x};
    const Vec3 normal = caster->normals[facet];
    const Vec3 corner = corner_of(caster, mesh_corners(caster->mesh, facet).first);
    const double approach = vec3_dot(normal, step);
    if (approach == 0)
        return INFINITY;
    const double depth = vec3_dot(normal, vec3_sub(corner, start)) / approach;
    const bool hits = fabs(depth) < 4 * view->radius &&
                      view->offset_x + depth >= view->radius / 1000 &&
                      is_inside(caster, facet, vec3_add(start, vec3_scale(step, depth)));
    return hits ? depth : (double)INFINITY;
}

uint32_t caster_nearest(const RayCaster *caster, Vec2 place, double *depth)
{
    uint32_t nearest = NO_FACET;
    *depth = INFINITY;
    for (uint32_t facet = 1; facet <= mesh_facet_count(caster->mesh); facet++) {
        const double here = caster_depth_on(caster, facet, place);
        if (here < *depth) {
            *depth = here;
            nearest = facet;
        }
    }
    return nearest;
}
