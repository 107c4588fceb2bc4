#include "zbuffer/scene/model.h"

#include "rounding.h"
#include "weld.h"

#include "zbuffer/base/random.h"
#include "zbuffer/base/sort.h"

#include <string.h>

/* In radii. The upper limit is the width of a pen on A4: coarser numbers are taken as meant. */
static const double FLOAT_NOISE = 5e-7, MOST_TOLERANCE = 3e-3;

static const double AS_IS_SMALLEST = 1e-3, AS_IS_LARGEST = 1e6;

enum { PART_IN_SIDES = 30 };

static size_t hash_of(Vec3 point)
{
    uint64_t bits[3];
    memcpy(bits, &point, sizeof bits);
    return (size_t)random_mix(bits[0] + (bits[1] ^ bits[1] >> 29) * 0x9E3779B97F4A7C15U +
                              (bits[2] ^ bits[2] >> 29) * 0xC2B2AE3D27D4EB4FU);
}

/* The slot that holds the point, or the empty one where it belongs. */
static inline uint32_t *find_slot(const Welder *welder, const Mesh *mesh, Vec3 point, size_t hash)
{
    const size_t mask = welder->slots.count - 1;
    for (size_t place = hash;; place++) {
        uint32_t *const slot = &welder->slots.items[place & mask];
        if (*slot == 0)
            return slot;
        const Vec3 known = mesh->vertices.items[*slot - 1];
        if (known.x == point.x && known.y == point.y && known.z == point.z)
            return slot;
    }
}

bool welder_expect(Task *task, Welder *welder, Mesh *mesh, size_t vertex_count)
{
    if (!LIST_RESERVE(task, &mesh->vertices, vertex_count))
        return false;
    if (2 * vertex_count < welder->slots.count)
        return true;
    size_t count = 64;
    while (count < 3 * vertex_count)
        count *= 2;
    if (!LIST_RESIZE(task, &welder->slots, count))
        return false;
    memset(welder->slots.items, 0, count * sizeof *welder->slots.items);
    for (uint32_t vertex = 0; vertex < mesh->vertices.count; vertex++)
        *find_slot(welder, mesh, mesh->vertices.items[vertex],
                   hash_of(mesh->vertices.items[vertex])) = vertex + 1;
    return true;
}

/* The slots lie all over a large table, so they are all sent for before the first is needed. */
bool welder_add(Task *task, Welder *welder, Mesh *mesh, Vec3 *points, size_t count,
                uint32_t *vertices)
{
    size_t hashes[WELDER_BATCH];
    if (!welder_expect(task, welder, mesh, mesh->vertices.count + count))
        return false;
    for (size_t i = 0; i < count; i++) {
        points[i] = vec3_add(points[i], (Vec3){0, 0, 0}); /* -0 has other bits than 0 */
        hashes[i] = hash_of(points[i]);
        __builtin_prefetch(&welder->slots.items[hashes[i] & (welder->slots.count - 1)]);
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t *const slot = find_slot(welder, mesh, points[i], hashes[i]);
        if (*slot == 0) {
            mesh->vertices.items[mesh->vertices.count++] = points[i];
            *slot = (uint32_t)mesh->vertices.count;
        }
        vertices[i] = *slot - 1;
    }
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

/* Halving before adding, and scaling before squaring, keep any finite model finite. Returns
 * `step`, scaled too. */
static double centre_and_scale(Mesh *mesh, double step)
{
    Vec3 *const vertices = mesh->vertices.items;
    const size_t count = mesh->vertices.count;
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
    mesh->file_radius = size * sqrt(farthest);
    return size > 0 ? step / size / sqrt(farthest) : 0;
}

/* The centre is on the X axis and in front of the eye. A power of two as the radius keeps every
 * digit. Returns `step`, scaled too. */
static double keep_in_place(Mesh *mesh, double step)
{
    Vec3 *const vertices = mesh->vertices.items;
    Interval depths = {INFINITY, -INFINITY};
    for (size_t i = 0; i < mesh->vertices.count; i++)
        depths = interval_including(depths, vertices[i].x);
    const Vec3 centre = {real_max(depths.from / 2 + depths.to / 2, AS_IS_SMALLEST), 0, 0};
    double farthest = 0;
    for (size_t i = 0; i < mesh->vertices.count; i++)
        farthest = real_max(farthest, vec3_distance(vertices[i], centre));
    if (!(farthest >= AS_IS_SMALLEST && centre.x + farthest <= AS_IS_LARGEST))
        return 0;
    int exponent = 0;
    (void)frexp(farthest, &exponent);
    mesh->own_offset_x = centre.x;
    mesh->file_radius = mesh->own_radius = ldexp(1, exponent);
    for (size_t i = 0; i < mesh->vertices.count; i++)
        vertices[i] = divided(vec3_sub(vertices[i], centre), mesh->own_radius);
    return step / mesh->own_radius;
}

static double find_usual_side(const Mesh *mesh)
{
    enum { SAMPLES = 101 };
    double sides[SAMPLES];
    for (uint64_t i = 0; i < SAMPLES; i++) {
        const uint32_t facet = 1 + (uint32_t)(i * mesh_facet_count(mesh) / SAMPLES);
        const uint32_t first = mesh_corners(mesh, facet).first;
        const Vec3 corner = mesh_corner(mesh, first);
        sides[i] = real_max(vec3_distance(corner, mesh_corner(mesh, first + 1)),
                            vec3_distance(corner, mesh_corner(mesh, first + 2)));
    }
    int exponent = 0; /* a power of two hardly depends on which facets were sampled */
    return frexp(sort_median(sides, SAMPLES), &exponent) > 0 ? ldexp(0.75, exponent) : 0;
}

/* The grid's middle goes to the X axis, and its rows run down. */
static void turn_from_cells(Mesh *mesh)
{
    for (Vec3 *at = mesh->vertices.items; at < mesh->vertices.items + mesh->vertices.count; at++)
        *at = (Vec3){at->z, at->x - mesh->cells.x / 2.0, mesh->cells.y / 2.0 - at->y};
}

bool model_place(Task *task, Mesh *mesh, UpAxis up)
{
    Vec3 *const vertices = mesh->vertices.items;
    const bool stays = up == AS_IS || up == IN_CELLS;
    const double file_step = rounding_step(mesh);
    if (up == IN_CELLS)
        turn_from_cells(mesh);
    const double step = stays ? keep_in_place(mesh, file_step) : centre_and_scale(mesh, file_step);
    if (stays && mesh->own_radius == 0)
        return task_fail(task, &(Problem){PROBLEM_MODEL_OUT_OF_PLACE, .low = AS_IS_SMALLEST,
                                          .high = AS_IS_LARGEST});
    /* Most programs have worked in floats, however many digits they write. That blurs a part by a
     * share of its own size, which on a huge ground is far less than the model's. */
    const double usual_side = find_usual_side(mesh);
    const double noise = FLOAT_NOISE * real_min(1, (double)PART_IN_SIDES * usual_side);
    /* Two roundings of one point can differ by a step in each coordinate. */
    mesh->tolerance = real_clamp(2 * step, real_max(noise, ARITHMETIC_ERROR), MOST_TOLERANCE);
    if (up == AS_IS)
        return weld_near_vertices(task, mesh, usual_side);
    for (size_t i = 0; i < mesh->vertices.count && !stays; i++) {
        const Vec3 file = vertices[i];
        vertices[i] = up == UP_Y ? (Vec3){-file.z, file.x, file.y} : (Vec3){file.y, file.x, file.z};
    }
    /* Corners that run anticlockwise, as the eye sees them, make a front. Ours run the other way.
     */
    uint32_t *const corners = mesh->corners.items;
    for (uint32_t facet = 1; facet <= mesh_facet_count(mesh); facet++) {
        const Range range = mesh_corners(mesh, facet);
        for (uint32_t a = range.first + 1, b = range.end - 1; a < b; a++, b--) {
            const uint32_t vertex = corners[a];
            corners[a] = corners[b];
            corners[b] = vertex;
        }
    }
    return weld_near_vertices(task, mesh, usual_side);
}
