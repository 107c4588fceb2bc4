#include "zbuffer/scene/features.h"

enum { MOST_SLIVERS_CROSSED = 4 };

static const float NOT_TWO_SIDES = -2;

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
    for (int crossed = 0; crossed < MOST_SLIVERS_CROSSED &&
                          vec3_length(away_from(mesh, line, wing)) <= mesh->tolerance;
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

static Fold fold_of(const Mesh *mesh, const Edges *edges, size_t edge)
{
    const Range users = edges_users(edges, edge);
    const uint32_t *const triangles = edges->users.items;
    const uint32_t first_wing = wing_of(mesh, edges, edge, triangles[users.first]);
    Fold fold = {{first_wing, first_wing}, NOT_TWO_SIDES};
    bool is_diagonal = false;
    /* A repeated facet has the same wing again, and adds nothing. */
    for (uint32_t user = users.first + 1; user < users.end; user++) {
        const uint32_t wing = wing_of(mesh, edges, edge, triangles[user]);
        if (wing == fold.wings[0] || wing == fold.wings[1])
            continue;
        if (fold.wings[1] != first_wing)
            return fold;
        fold.wings[1] = wing;
        is_diagonal = mesh->triangles.items[triangles[user]].facet ==
                      mesh->triangles.items[triangles[users.first]].facet;
    }
    if (fold.wings[1] != first_wing) {
        const Edge *const line = &edges->list.items[edge];
        const double cosine = -vec3_dot(vec3_unit(away_from(mesh, line, fold.wings[0])),
                                        vec3_unit(away_from(mesh, line, fold.wings[1])));
        fold.bend_cosine = is_diagonal ? 1 : (float)cosine;
    }
    return fold;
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
