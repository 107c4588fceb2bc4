#include "zbuffer/scene/surface.h"

#include "t_junctions.h"

#include "zbuffer/base/random.h"

static uint32_t user_count(const Edges *edges, size_t edge)
{
    return edges_users(edges, edge).end - edges_users(edges, edge).first;
}

/* The same for the same sides, in whatever order and direction. Never 0. */
static uint64_t hash_of_facet(const Mesh *mesh, uint32_t facet)
{
    const Range corners = mesh_corners(mesh, facet);
    uint64_t sum = 0;
    for (uint32_t corner = corners.first; corner < corners.end; corner++) {
        const uint64_t a = mesh->corners.items[corner];
        const uint64_t b = mesh->corners.items[mesh_next_corner(corners, corner)];
        sum += a == b ? 0 : random_mix(a < b ? a << 32 | b : b << 32 | a);
    }
    return sum | 1;
}

static bool mark_repeated_facets(Task *task, Surface *surface)
{
    const Mesh *const mesh = surface->mesh;
    size_t size = 16;
    while (size < 2 * (size_t)mesh_facet_count(mesh))
        size *= 2;
    uint64_t *const seen = task_allocate(task, size, sizeof *seen);
    for (uint32_t facet = 1; seen != NULL && facet <= mesh_facet_count(mesh); facet++) {
        const uint64_t hash = hash_of_facet(mesh, facet);
        size_t slot = (size_t)(hash >> 1) & (size - 1);
        while (seen[slot] != 0 && seen[slot] != hash)
            slot = (slot + 1) & (size - 1);
        const Range own = mesh_triangles(mesh, facet);
        if (seen[slot] == hash)
            memset(surface->roles.items + own.first, TRIANGLE_SPARE, own.end - own.first);
        seen[slot] = hash;
    }
    free(seen);
    return seen != NULL;
}

/* A triangle of no width, with two free sides, that lies along an edge of other triangles. */
static bool mark_loose_needles(Task *task, Surface *surface)
{
    enum { FREE_SIDE = 1, CROWDED_SIDE = 4 };
    const Edges *const edges = &surface->edges;
    uint8_t *const sides = task_allocate(task, surface->triangles.count, 1);
    if (sides == NULL)
        return false;
    for (size_t edge = 0; edge < edges->list.count; edge++) {
        uint32_t found[2];
        const uint32_t count = surface_real_users(surface, edge, found);
        const uint8_t kind = count == 1 ? FREE_SIDE : CROWDED_SIDE;
        const Range users = edges_users(edges, edge);
        for (uint32_t user = users.first; user < users.end && count != 2; user++)
            sides[edges->users.items[user]] += kind;
    }
    for (uint32_t triangle = 0; triangle < surface->triangles.count; triangle++)
        if (sides[triangle] == 2 * FREE_SIDE + CROWDED_SIDE &&
            surface_plane(surface, triangle).width <= surface->mesh->tolerance)
            surface->roles.items[triangle] = TRIANGLE_SPARE;
    free(sides);
    return true;
}

static bool mark_spares(Task *task, Surface *surface)
{
    for (size_t edge = 0; edge < surface->edges.list.count; edge++)
        if (user_count(&surface->edges, edge) > 2)
            return mark_repeated_facets(task, surface) && mark_loose_needles(task, surface);
    return true;
}

/* A diagonal has its facet on both sides, and no other. */
static bool is_between_facets(const Surface *surface, size_t edge)
{
    const Range users = edges_users(&surface->edges, edge);
    uint32_t facet = NO_FACET;
    uint32_t count = 0;
    for (uint32_t user = users.first; user < users.end; user++) {
        const uint32_t triangle = surface->edges.users.items[user];
        if (surface->roles.items[triangle] != TRIANGLE_PLAIN)
            continue;
        if (count++ > 0 && surface->triangles.items[triangle].facet != facet)
            return true;
        facet = surface->triangles.items[triangle].facet;
    }
    return count == 1;
}

static size_t first_edge_from(const Edges *edges, uint32_t vertex)
{
    size_t low = 0;
    for (size_t high = edges->list.count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (edges->list.items[middle].vertex[0] < vertex)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* The bridge to a hole also has its facet on both sides, but the facet lists it. */
static void mark_listed_sides(Surface *surface, Range corners)
{
    const Edges *const edges = &surface->edges;
    for (uint32_t corner = corners.first; corner < corners.end; corner++) {
        const uint32_t a = surface->mesh->corners.items[corner];
        const uint32_t b = surface->mesh->corners.items[mesh_next_corner(corners, corner)];
        for (size_t edge = first_edge_from(edges, a);
             a < b && edge < edges->list.count && edges->list.items[edge].vertex[0] == a; edge++)
            surface->is_facet_side.items[edge] |= edges->list.items[edge].vertex[1] == b;
    }
}

static void describe_edges(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Surface *const surface = context;
    const Edges *const edges = &surface->edges;
    for (size_t edge = first; edge < end; edge++) {
        const uint32_t *const ends = edges->list.items[edge].vertex;
        const Range users = edges_users(edges, edge);
        for (uint32_t user = users.first; user < users.end; user++) {
            const uint32_t *const corners =
                surface->triangles.items[edges->users.items[user]].vertex;
            surface->runs_forward.items[user] = (corners[0] == ends[0] && corners[1] == ends[1]) ||
                                                (corners[1] == ends[0] && corners[2] == ends[1]) ||
                                                (corners[2] == ends[0] && corners[0] == ends[1]);
        }
        surface->is_facet_side.items[edge] = is_between_facets(surface, edge);
    }
}

Range surface_polygon_at(const Surface *surface, size_t edge)
{
    const Range users = edges_users(&surface->edges, edge);
    Range largest = {0, 0};
    for (uint32_t user = users.first; user < users.end; user++) {
        const uint32_t facet = surface->triangles.items[surface->edges.users.items[user]].facet;
        if (!surface->is_flat_polygon.items[facet])
            continue;
        const Range own = mesh_triangles(surface->mesh, facet);
        largest = own.end - own.first > largest.end - largest.first ? own : largest;
    }
    return largest;
}

static bool describe_sides(Task *task, Surface *surface)
{
    enum { EDGES_PER_SLICE = 1 << 14, LEAST_CORNERS_WITH_HOLE = 8 };
    if (!LIST_RESIZE(task, &surface->is_flat_polygon,
                     (size_t)mesh_facet_count(surface->mesh) + 1) ||
        !LIST_RESIZE(task, &surface->runs_forward, surface->edges.users.count) ||
        !LIST_RESIZE(task, &surface->is_facet_side, surface->edges.list.count))
        return false;
    pool_run_slices(task->pool, surface->edges.list.count, EDGES_PER_SLICE, describe_edges,
                    surface);
    for (uint32_t facet = 1; facet <= mesh_facet_count(surface->mesh); facet++) {
        const Range corners = mesh_corners(surface->mesh, facet);
        surface->is_flat_polygon.items[facet] =
            corners.end - corners.first > 4 &&
            mesh_facet_is_flat(surface->mesh, facet, surface->mesh->tolerance);
        if (corners.end - corners.first >= LEAST_CORNERS_WITH_HOLE)
            mark_listed_sides(surface, corners);
    }
    return true;
}

static bool build_tree(Task *task, Surface *surface)
{
    if (!LIST_RESIZE(task, &surface->tree.items, surface->triangles.count))
        return false;
    for (uint32_t i = 0; i < surface->triangles.count; i++) {
        const uint32_t *const vertex = surface->triangles.items[i].vertex;
        surface->tree.items.items[i] = (SlabItem){{vertex[0], vertex[1], vertex[2]}, i};
    }
    return slab_tree_build(task, &surface->tree, surface->mesh->vertices.items, ITEMS_IN_SPACE);
}

bool surface_make(Task *task, const Mesh *mesh, Surface *surface)
{
    surface->mesh = mesh;
    surface->triangles.count = 0;
    if (!LIST_APPEND(task, &surface->triangles, &mesh->triangles) ||
        !LIST_RESIZE(task, &surface->roles, mesh->triangles.count))
        return false;
    memset(surface->roles.items, TRIANGLE_PLAIN, surface->roles.count);
    return edges_of_triangles(task, mesh, &surface->triangles, &surface->edges) &&
           mark_spares(task, surface) && t_junctions_fill(task, surface) &&
           (surface->triangles.count == mesh->triangles.count ||
            edges_of_triangles(task, mesh, &surface->triangles, &surface->edges)) &&
           describe_sides(task, surface) && build_tree(task, surface);
}

void surface_free(Surface *surface)
{
    LIST_FREE(&surface->triangles);
    LIST_FREE(&surface->roles);
    edges_free(&surface->edges);
    LIST_FREE(&surface->runs_forward);
    LIST_FREE(&surface->is_facet_side);
    LIST_FREE(&surface->is_flat_polygon);
    slab_tree_free(&surface->tree);
}
