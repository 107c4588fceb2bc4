#include "zbuffer/scene/features.h"

enum { MOST_SLIVERS_CROSSED = 4 };

static const float NOT_TWO_SIDES = -2;

/* In radii. A coarse file has a wide tolerance, but its fine triangles are still triangles. */
static const double THINNEST_TRIANGLE = 1e-5;

/* Keeps rounding from making a crease of a bend that just equals the limit. */
static const double COSINE_MARGIN = 1e-6;

static uint32_t third_vertex(const MeshTriangle *triangle, const Edge *edge)
{
    return triangle->vertex[0] ^ triangle->vertex[1] ^ triangle->vertex[2] ^ edge->vertex[0] ^
           edge->vertex[1];
}

/* From the edge's line straight to a vertex. */
static Vec3 away_from(const Mesh *mesh, const Edge *edge, uint32_t vertex)
{
    const Vec3 *const vertices = mesh->vertices.items;
    const Vec3 along = vec3_unit(vec3_sub(vertices[edge->vertex[1]], vertices[edge->vertex[0]]));
    const Vec3 offset = vec3_sub(vertices[vertex], vertices[edge->vertex[0]]);
    return vec3_sub(offset, vec3_scale(along, vec3_dot(offset, along)));
}

static bool is_in_line(const Mesh *mesh, const Edge *edge, uint32_t vertex)
{
    return vec3_length(away_from(mesh, edge, vertex)) <=
           real_min(mesh->tolerance, THINNEST_TRIANGLE);
}

/* The edge must exist. */
static size_t find_edge(const Edges *edges, uint32_t a, uint32_t b)
{
    size_t low = 0;
    for (size_t high = edges->list.count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (edges->list.items[middle].vertex[0] < (a < b ? a : b))
            low = middle + 1;
        else
            high = middle;
    }
    while (edges->list.items[low].vertex[1] != (a < b ? b : a))
        low++;
    return low;
}

/* Exporters close a T-junction with a triangle of no area. The surface goes on beyond it. */
static uint32_t wing_of(const Mesh *mesh, const Edges *edges, size_t edge, uint32_t triangle)
{
    const Edge *const line = &edges->list.items[edge];
    const Vec3 *const vertices = mesh->vertices.items;
    const Edge *side = line;
    uint32_t wing = third_vertex(&mesh->triangles.items[triangle], side);
    for (int crossed = 0; crossed < MOST_SLIVERS_CROSSED && is_in_line(mesh, line, wing);
         crossed++) {
        const int farther = vec3_length(vec3_sub(vertices[wing], vertices[side->vertex[1]])) >
                            vec3_length(vec3_sub(vertices[wing], vertices[side->vertex[0]]));
        const size_t next = find_edge(edges, wing, side->vertex[farther]);
        const Range users = edges_users(edges, next);
        if (users.end - users.first < 2)
            break;
        triangle = edges->users.items[users.first + (edges->users.items[users.first] == triangle)];
        side = &edges->list.items[next];
        wing = third_vertex(&mesh->triangles.items[triangle], side);
    }
    return wing;
}

typedef struct {
    uint32_t wings[2], facets[2];
    int count;
} Sides;

/* A triangle of no area is no side, and a repeated one is the same side again. */
static void find_sides(const Mesh *mesh, const Edges *edges, size_t edge, bool looks_past_slivers,
                       Sides *sides)
{
    const Edge *const line = &edges->list.items[edge];
    const Range users = edges_users(edges, edge);
    for (uint32_t user = users.first; user < users.end && sides->count <= 2; user++) {
        const uint32_t index = edges->users.items[user];
        const MeshTriangle *const triangle = &mesh->triangles.items[index];
        const uint32_t wing =
            looks_past_slivers ? wing_of(mesh, edges, edge, index) : third_vertex(triangle, line);
        if (wing == sides->wings[0] || wing == sides->wings[1] || is_in_line(mesh, line, wing))
            continue;
        sides->wings[sides->count % 2] = wing;
        sides->facets[sides->count++ % 2] = triangle->facet;
    }
}

static bool is_diagonal(const Mesh *mesh, const Edges *edges, size_t edge)
{
    const Range users = edges_users(edges, edge);
    const uint32_t *const triangles = edges->users.items + users.first;
    return users.end - users.first == 2 &&
           mesh->triangles.items[triangles[0]].facet == mesh->triangles.items[triangles[1]].facet;
}

static Fold fold_of(const Mesh *mesh, const Edges *edges, size_t edge)
{
    const Edge *const line = &edges->list.items[edge];
    const Fold nothing = {{line->vertex[0], line->vertex[0]}, 1};
    Sides sides = {.wings = {line->vertex[0], line->vertex[0]}};
    find_sides(mesh, edges, edge, false, &sides);
    if (sides.count == 1)
        find_sides(mesh, edges, edge, true, &sides);
    if (sides.count != 2)
        return sides.count == 0 || is_diagonal(mesh, edges, edge)
                   ? nothing
                   : (Fold){.bend_cosine = NOT_TWO_SIDES};
    /* A facet's own diagonal is no crease, however the facet is warped. */
    const double cosine = -vec3_dot(vec3_unit(away_from(mesh, line, sides.wings[0])),
                                    vec3_unit(away_from(mesh, line, sides.wings[1])));
    return (Fold){{sides.wings[0], sides.wings[1]},
                  sides.facets[0] == sides.facets[1] ? 1 : (float)cosine};
}

bool features_find(Task *task, const Mesh *mesh, Features *features)
{
    Edges *const edges = &features->edges;
    bool going = edges_of_triangles(task, mesh, edges) &&
                 LIST_RESIZE(task, &features->folds, edges->list.count);
    for (size_t edge = 0; going && edge < edges->list.count; edge++) {
        features->folds.items[edge] = fold_of(mesh, edges, edge);
        going = task_goes_on(task);
    }
    for (size_t user = 0; going && user < edges->users.count; user++)
        edges->users.items[user] = mesh->triangles.items[edges->users.items[user]].facet;
    if (!going)
        features_free(features);
    return going;
}

void features_free(Features *features)
{
    edges_free(&features->edges);
    LIST_FREE(&features->folds);
}

bool features_include(const Features *features, const Mesh *mesh, size_t edge, Angle crease,
                      Vec3 toward_eye)
{
    const Fold *const fold = &features->folds.items[edge];
    if (fold->bend_cosine < crease.cosine - COSINE_MARGIN)
        return true;
    /* On a silhouette both wings lie to the same hand of the plane through the eye and the edge, or
     * just one lies in it. */
    const Vec3 *const vertices = mesh->vertices.items;
    const uint32_t *const ends = features->edges.list.items[edge].vertex;
    const Vec3 across =
        vec3_unit(vec3_cross(vec3_sub(vertices[ends[1]], vertices[ends[0]]), toward_eye));
    double hands[2];
    for (int i = 0; i < 2; i++)
        hands[i] = zero_within(
            vec3_dot(across, vec3_sub(vertices[fold->wings[i]], vertices[ends[0]])), MESH_ROUNDING);
    return hands[0] * hands[1] > 0 || (hands[0] == 0) != (hands[1] == 0);
}
