#include "bvh.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

enum { NODES_PER_STORE = 256 };

static const RayNode EMPTY = {{INT32_MAX, INT32_MAX, 0, 0}, -INFINITY, .farthest = INFINITY};

/* Of its box, which the two halves of a quad often share. */
static Vec3 centre_of(const void *context, uint32_t item)
{
    const Mesh *const mesh = context;
    const uint32_t *const vertex = mesh->triangles.items[item].vertex;
    const Vec3 a = mesh->vertices.items[vertex[0]];
    const Vec3 b = mesh->vertices.items[vertex[1]];
    const Vec3 c = mesh->vertices.items[vertex[2]];
    return vec3_between(vec3_min(a, vec3_min(b, c)), vec3_max(a, vec3_max(b, c)), 0.5);
}

/* In a very fine mesh a triangle is about a pixel. Fitting and trying a box for every few of them
 * would cost more than it saves. */
static uint32_t most_in_leaf(const Mesh *mesh)
{
    enum { SMALL_LEAF = 8, LARGE_LEAF = 64, ENOUGH_LEAVES = 1 << 14 };
    return (uint32_t)int_clamp((int)(mesh->triangles.count / ENOUGH_LEAVES), SMALL_LEAF,
                               LARGE_LEAF);
}

bool ray_tree_build(Task *task, RayTree *tree, const Mesh *mesh)
{
    task_report(task, PHASE_BUILDING, 0, 1);
    if (!bvh_layout_make(task, &tree->clusters, mesh->triangles.count, most_in_leaf(mesh),
                         centre_of, mesh))
        return false;
    const size_t store_count = tree->clusters.nodes.count / NODES_PER_STORE + 1;
    if (!LIST_RESIZE(task, &tree->triangles, mesh->triangles.count) ||
        !LIST_RESIZE(task, &tree->stores, store_count))
        return false;
    for (size_t i = 0; i < mesh->triangles.count; i++)
        tree->triangles.items[i] = mesh->triangles.items[tree->clusters.order.items[i].value];
    LIST_FREE(&tree->clusters.order);
    memset(tree->stores.items, 0, store_count * sizeof(TriangleList));
    return task_goes_on(task);
}

void ray_tree_free(RayTree *tree)
{
    for (size_t i = 0; i < tree->stores.count; i++)
        LIST_FREE(&tree->stores.items[i]);
    LIST_FREE(&tree->stores);
    LIST_FREE(&tree->nodes);
    LIST_FREE(&tree->triangles);
    bvh_layout_free(&tree->clusters);
}

/* The range must hold the nearness as triangle.h computes it, rounding and all. */
static void enclose(RayNode *leaf, const Triangle *triangle)
{
    const DepthPlane *const plane = &triangle->plane;
    leaf->box = box_union(leaf->box, triangle->box);
    for (int i = 0; i < 3; i++) {
        const float across = plane->per_column *
                             (float)(triangle->x[i] - plane->anchor_column * SUBPIXELS) /
                             (float)SUBPIXELS;
        const float down = plane->per_row *
                           (float)(triangle->y[i] - plane->anchor_row * SUBPIXELS) /
                           (float)SUBPIXELS;
        const float rounding =
            8 * FLT_EPSILON * (fabsf(plane->nearness) + fabsf(across) + fabsf(down));
        const float nearness = plane->nearness + down + across;
        leaf->nearest = nearness + rounding > leaf->nearest ? nearness + rounding : leaf->nearest;
        leaf->farthest = nearness < leaf->farthest ? nearness : leaf->farthest;
    }
}

static void fit_leaf(const Run *run, const RayTree *tree, Range places, TriangleList *store,
                     RayNode *leaf)
{
    enum { AHEAD = 24 }; /* their corners lie all over memory */
    const Mesh *const mesh = run->screen->mesh;
    const MeshTriangle *const own = tree->triangles.items + places.first;
    for (uint32_t place = places.first;
         place < places.end && place + 2 * AHEAD < tree->triangles.count; place++) {
        const MeshTriangle *const later = &tree->triangles.items[place + 2 * AHEAD];
        __builtin_prefetch(&run->screen->vertices.items[later->vertex[0]]);
        __builtin_prefetch(&run->screen->vertices.items[later->vertex[2]]);
        __builtin_prefetch(&mesh->is_flat_quad.items[later->facet]);
        __builtin_prefetch(&mesh->corner_ends.items[later->facet]);
        __builtin_prefetch(&mesh->corners.items[mesh_corners(mesh, later[-AHEAD].facet).first]);
    }
    Walk walk = screen_walk_list(run->screen, own, places.end - places.first, run->settings->cull);
    for (; LIST_RESERVE(run->task, store, store->count + 1) &&
           screen_next_covering(&walk, &store->items[store->count]);
         store->count++)
        leaf->triangle_count++;
}

static void fit_leaves(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Run *const run = context;
    const RayTree *const tree = run->state;
    /* A copy, since its neighbours in memory are in the hands of other threads. */
    TriangleList store = tree->stores.items[first / NODES_PER_STORE];
    store.count = 0;
    for (size_t i = first; i < end && task_goes_on(run->task); i++) {
        const BvhLayoutNode *const cluster = &tree->clusters.nodes.items[i];
        tree->nodes.items[i] = EMPTY;
        if (cluster->skip == i + 1)
            fit_leaf(run, tree, cluster->places, &store, &tree->nodes.items[i]);
    }
    tree->stores.items[first / NODES_PER_STORE] = store;
    /* Only now does the store stay where it is. */
    for (size_t i = first, used = 0; used < store.count; i++) {
        RayNode *const leaf = &tree->nodes.items[i];
        leaf->triangles = store.items + used;
        for (uint32_t own = 0; own < leaf->triangle_count; own++)
            enclose(leaf, &store.items[used++]);
    }
}

/* A triangle that can cover no pixel is listed with no area, since it must be tried too. */
static bool list_every_triangle(const Run *run, RayTree *tree)
{
    const Mesh *const mesh = run->screen->mesh;
    TriangleList *const store = tree->stores.items;
    store->count = 0;
    for (uint32_t i = 0; i < mesh->triangles.count && task_goes_on(run->task); i++) {
        const uint32_t facet = mesh->triangles.items[i].facet;
        const size_t before = store->count;
        Triangle triangle;
        for (Walk walk = screen_walk(run->screen, (Range){i, i + 1}, run->settings->cull);
             screen_next(&walk, &triangle);)
            (void)LIST_PUSH(run->task, store, triangle); /* a failure stops the task */
        if (store->count == before &&
            !(run->settings->cull && screen_faces_away(run->screen, facet)))
            (void)LIST_PUSH(run->task, store, ((Triangle){.facet = facet}));
    }
    tree->nodes.items[0] =
        (RayNode){screen_picture(run->screen), INFINITY, .triangle_count = (uint32_t)store->count,
                  .triangles = store->items};
    return task_goes_on(run->task);
}

bool ray_tree_fit(const Run *run, RayTree *tree)
{
    const BvhLayoutNode *const clusters = tree->clusters.nodes.items;
    const size_t count = tree->clusters.nodes.count;
    if (!LIST_RESIZE(run->task, &tree->nodes, count + 1))
        return false;
    if (!run->settings->boxes)
        return list_every_triangle(run, tree);
    RayNode *const nodes = tree->nodes.items;
    nodes[0] = EMPTY;
    pool_run_slices(run->task->pool, count, NODES_PER_STORE, fit_leaves, (Run[]){*run});
    /* Backward, so that a node's children are fitted before it. */
    for (uint32_t i = (uint32_t)count; i-- > 0 && task_goes_on(run->task);) {
        if (clusters[i].skip == i + 1)
            continue;
        const uint32_t children[2] = {i + 1, clusters[i + 1].skip};
        const bool is_swapped = nodes[children[1]].nearest > nodes[children[0]].nearest;
        const RayNode *const near_child = &nodes[children[is_swapped]];
        const RayNode *const far_child = &nodes[children[!is_swapped]];
        nodes[i] = (RayNode){box_union(near_child->box, far_child->box), near_child->nearest,
                             (float)real_min(near_child->farthest, far_child->farthest),
                             .children = {children[is_swapped], children[!is_swapped]}};
    }
    return task_goes_on(run->task);
}
