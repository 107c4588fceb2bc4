#include "shapes.h"

/* A level circle of vertices. One of no radius is a pole, and has a single vertex. */
typedef struct {
    uint32_t first, count;
} Ring;

static bool add_ring(Task *task, Mesh *mesh, const Angle *meridians, uint32_t count, Vec3 centre,
                     double radius, Ring *ring)
{
    *ring = (Ring){(uint32_t)mesh->vertices.count, radius == 0 ? 1 : count};
    for (uint32_t i = 0; i < ring->count; i++) {
        const Vec3 outward = {radius * meridians[i].cosine, radius * meridians[i].sine, 0};
        if (!mesh_add_vertex(task, mesh, vec3_add(centre, outward)))
            return false;
    }
    return task_goes_on(task);
}

static uint32_t ring_vertex(Ring ring, uint32_t meridian)
{
    return ring.first + (meridian < ring.count ? meridian : 0);
}

/* Corners in the order base, right, top right, top. */
static bool add_layer(Task *task, Mesh *mesh, Ring top, Ring base, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t corners[4] = {ring_vertex(base, i), ring_vertex(base, i + 1),
                                     ring_vertex(top, i + 1), ring_vertex(top, i)};
        if (!mesh_add_facet(task, mesh, corners, 4))
            return false;
    }
    return true;
}

/* A surface of revolution. Its profile is an arc of a circle that starts at the top and runs down
 * the outer side: half a circle on the axis makes a sphere, a whole one off the axis a torus. */
static bool revolve(Task *task, Mesh *mesh, Tessellation grid, Vec3 centre, double off_axis,
                    double radius)
{
    const uint32_t count = (uint32_t)grid.meridians;
    const int layers = off_axis > 0 ? 2 * grid.parallels : grid.parallels;
    Angle *const meridians = task_allocate(task, count, sizeof *meridians);
    if (meridians == NULL)
        return false;
    for (uint32_t i = 0; i < count; i++)
        meridians[i] = angle_of(i, count);

    Ring first = {0, 0};
    Ring top = first;
    bool going = true;
    for (int j = 0; going && j <= layers; j++) {
        const Angle polar = angle_of(j, 2.0 * grid.parallels);
        const Vec3 middle = {centre.x, centre.y, centre.z + radius * polar.cosine};
        Ring base = first;
        if (j < 2 * grid.parallels)
            going = add_ring(task, mesh, meridians, count, middle, off_axis + radius * polar.sine,
                             &base);
        if (j == 0)
            first = base;
        else
            going = going && add_layer(task, mesh, top, base, count);
        top = base;
    }
    free(meridians);
    return going;
}

bool shape_sphere(Task *task, Mesh *mesh, Tessellation grid, Vec3 centre, double radius)
{
    return revolve(task, mesh, grid, centre, 0, radius);
}

bool shape_torus(Task *task, Mesh *mesh, Tessellation grid, double ring_radius, double tube_radius)
{
    return revolve(task, mesh, grid, (Vec3){0, 0, 0}, ring_radius, tube_radius);
}

bool shape_box(Task *task, Mesh *mesh, Vec3 centre, const Vec3 half_sides[3])
{
    /* Bit k of a corner's number says on which side of axis k it lies. */
    static const uint32_t FACES[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                         {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    const uint32_t first = (uint32_t)mesh->vertices.count;
    for (int corner = 0; corner < 8; corner++) {
        Vec3 point = centre;
        for (int axis = 0; axis < 3; axis++)
            point = vec3_add(point, vec3_scale(half_sides[axis], corner >> axis & 1 ? 1 : -1));
        if (!mesh_add_vertex(task, mesh, point))
            return false;
    }
    for (size_t face = 0; face < COUNT_OF(FACES); face++) {
        uint32_t corners[4];
        for (int i = 0; i < 4; i++)
            corners[i] = first + FACES[face][i];
        if (!mesh_add_facet(task, mesh, corners, 4))
            return false;
    }
    return true;
}

bool shape_polygon(Task *task, Mesh *mesh, const Vec3 *corners, size_t count)
{
    uint32_t vertices[SHAPE_MAX_CORNERS] = {0};
    for (size_t i = 0; i < count; i++) {
        vertices[i] = (uint32_t)mesh->vertices.count;
        if (!mesh_add_vertex(task, mesh, corners[i]))
            return false;
    }
    return mesh_add_facet(task, mesh, vertices, count);
}
