#include "zbuffer/scene/model.h"

#include "zbuffer/base/random.h"

#include <float.h>
#include <string.h>

/* In radii. Most programs keep coordinates as floats, whatever they write. The upper limit is a
 * tenth of a fine pen's width, on A4. */
static const double LEAST_TOLERANCE = 3e-6, MOST_TOLERANCE = 3e-4;

static size_t hash_of(Vec3 point)
{
    uint64_t bits[3];
    memcpy(bits, &point, sizeof bits);
    return (size_t)random_mix(random_mix(bits[0] + random_mix(bits[1])) + bits[2]);
}

/* The slot that holds the point, or the empty one where it belongs. */
static uint32_t *find_slot(const Welder *welder, const Mesh *mesh, Vec3 point)
{
    const size_t mask = welder->slots.count - 1;
    for (size_t place = hash_of(point);; place++) {
        uint32_t *const slot = &welder->slots.items[place & mask];
        if (*slot == 0)
            return slot;
        const Vec3 known = mesh->vertices.items[*slot - 1];
        if (known.x == point.x && known.y == point.y && known.z == point.z)
            return slot;
    }
}

static bool enlarge_table(Task *task, Welder *welder, const Mesh *mesh)
{
    const size_t count = welder->slots.count == 0 ? 64 : 4 * welder->slots.count;
    if (!LIST_RESIZE(task, &welder->slots, count))
        return false;
    memset(welder->slots.items, 0, count * sizeof *welder->slots.items);
    for (uint32_t vertex = 0; vertex < mesh->vertices.count; vertex++)
        *find_slot(welder, mesh, mesh->vertices.items[vertex]) = vertex + 1;
    return true;
}

bool welder_add(Task *task, Welder *welder, Mesh *mesh, Vec3 point, uint32_t *vertex)
{
    if (2 * mesh->vertices.count >= welder->slots.count && !enlarge_table(task, welder, mesh))
        return false;
    point = vec3_add(point, (Vec3){0, 0, 0}); /* -0 has other bits than 0 */
    uint32_t *const slot = find_slot(welder, mesh, point);
    if (*slot == 0) {
        if (!mesh_add_vertex(task, mesh, point))
            return false;
        *slot = (uint32_t)mesh->vertices.count;
    }
    *vertex = *slot - 1;
    return true;
}

void welder_free(Welder *welder)
{
    LIST_FREE(&welder->slots);
}

static Vec3 divided(Vec3 point, double divisor)
{
    return divisor > 0 ? (Vec3){point.x / divisor, point.y / divisor, point.z / divisor} : point;
}

/* Halving before adding, and scaling before squaring, keep any finite model finite. Returns the
 * tolerance. */
static double centre_and_scale(Vec3 *vertices, size_t count, double rounding)
{
    Vec3 low = vertices[0];
    Vec3 high = vertices[0];
    for (size_t i = 1; i < count; i++) {
        low = vec3_min(low, vertices[i]);
        high = vec3_max(high, vertices[i]);
    }
    const Vec3 centre = vec3_add(vec3_scale(low, 0.5), vec3_scale(high, 0.5));
    const Vec3 half = vec3_max(vec3_sub(high, centre), vec3_sub(centre, low));
    const double size = real_max(half.x, real_max(half.y, half.z));
    double farthest = 0;
    for (size_t i = 0; i < count; i++) {
        vertices[i] = divided(vec3_sub(vertices[i], centre), size);
        farthest = real_max(farthest, vec3_dot(vertices[i], vertices[i]));
    }
    for (size_t i = 0; i < count; i++)
        vertices[i] = divided(vertices[i], sqrt(farthest));

    const double largest =
        real_max(fabs(centre.x), real_max(fabs(centre.y), fabs(centre.z))) + size;
    const double miss = 2 * real_max(rounding, largest * FLT_EPSILON);
    return real_clamp(size > 0 ? miss / size : 0, LEAST_TOLERANCE, MOST_TOLERANCE);
}

void model_place(Mesh *mesh, UpAxis up, double rounding)
{
    Vec3 *const vertices = mesh->vertices.items;
    mesh->tolerance = centre_and_scale(vertices, mesh->vertices.count, rounding);
    for (size_t i = 0; i < mesh->vertices.count; i++) {
        const Vec3 file = vertices[i];
        vertices[i] = up == UP_Y ? (Vec3){-file.z, file.x, file.y} : (Vec3){file.y, file.x, file.z};
    }
    /* Either change makes the axes left-handed, so the corners must run the other way round. */
    uint32_t *const corners = mesh->corners.items;
    for (uint32_t facet = 1; facet <= mesh_facet_count(mesh); facet++) {
        const Range range = mesh_corners(mesh, facet);
        for (uint32_t a = range.first + 1, b = range.end - 1; a < b; a++, b--) {
            const uint32_t vertex = corners[a];
            corners[a] = corners[b];
            corners[b] = vertex;
        }
    }
}
