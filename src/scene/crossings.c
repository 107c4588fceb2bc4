#include "zbuffer/scene/crossings.h"

enum { NODES_PER_SLICE = 4096, MOST_LEVERAGE = 10 };

typedef struct {
    Task *task;
    const Mesh *mesh;
    const BoxTree *tree;
    CrossingList *found; /* one for each slice, so that the order owes nothing to the threads */
} Search;

/* A triangle with its plane. */
typedef struct {
    const MeshTriangle *source;
    Vec3 corners[3], normal;
    double width; /* across its longest side */
} Pane;

static Bounds bounds_of_triangle(const void *context, uint32_t index)
{
    const Mesh *const mesh = context;
    Bounds bounds = bounds_of_nothing();
    for (int i = 0; i < 3; i++)
        bounds_include(&bounds, mesh->vertices.items[mesh->triangles.items[index].vertex[i]]);
    return bounds;
}

static bool share_an_edge(const MeshTriangle *a, const MeshTriangle *b)
{
    int shared = 0;
    for (int i = 0; i < 3; i++)
        shared += (a->vertex[i] == b->vertex[0]) | (a->vertex[i] == b->vertex[1]) |
                  (a->vertex[i] == b->vertex[2]);
    return shared >= 2;
}

/* The segment in which a triangle meets the pane's plane. It may be one of the triangle's edges. */
static bool find_section(const Mesh *mesh, const Pane *pane, const MeshTriangle *other,
                         Vec3 ends[2], bool *is_edge)
{
    Vec3 corners[3];
    double heights[3];
    int in_plane = 0;
    for (int i = 0; i < 3; i++) {
        corners[i] = mesh->vertices.items[other->vertex[i]];
        heights[i] = zero_within(vec3_dot(pane->normal, vec3_sub(corners[i], pane->corners[0])),
                                 mesh->tolerance);
        in_plane += heights[i] == 0;
    }
    int count = 0;
    for (int i = 0; i < 3 && in_plane < 3; i++) {
        const int next = (i + 1) % 3;
        if (heights[i] == 0)
            ends[count++] = corners[i];
        else if (heights[i] * heights[next] < 0)
            ends[count++] =
                vec3_between(corners[i], corners[next], heights[i] / (heights[i] - heights[next]));
    }
    *is_edge = in_plane == 2;
    return count == 2;
}

/* A plane's errors grow with the distance from its triangle. */
static bool is_coplanar(const Mesh *mesh, const Pane *pane, const MeshTriangle *other)
{
    for (int i = 0; i < 3; i++) {
        const Vec3 offset = vec3_sub(mesh->vertices.items[other->vertex[i]], pane->corners[0]);
        const double leverage = real_min(1 + vec3_length(offset) / pane->width, MOST_LEVERAGE);
        if (fabs(vec3_dot(pane->normal, offset)) > leverage * mesh->tolerance)
            return false;
    }
    return true;
}

static bool find_crossing(const Mesh *mesh, const Pane *pane, const MeshTriangle *other,
                          Crossing *crossing)
{
    Vec3 ends[2];
    bool is_edge = false;
    if (other->facet == pane->source->facet || share_an_edge(pane->source, other) ||
        !find_section(mesh, pane, other, ends, &is_edge) || is_coplanar(mesh, pane, other))
        return false;
    Interval part = {0, 1};
    for (int side = 0; side < 3 && part.from < part.to; side++) {
        const Vec3 corner = pane->corners[side];
        const Vec3 inward =
            vec3_unit(vec3_cross(pane->normal, vec3_sub(pane->corners[(side + 1) % 3], corner)));
        const double at_start = vec3_dot(inward, vec3_sub(ends[0], corner));
        const double at_end = vec3_dot(inward, vec3_sub(ends[1], corner));
        if (real_max(fabs(at_start), fabs(at_end)) > mesh->tolerance)
            interval_keep(&part, at_start, at_end);
        else if (is_edge) /* edge to edge: the two are neighbours, though they share no vertices */
            return false;
    }
    *crossing = (Crossing){vec3_between(ends[0], ends[1], part.from),
                           vec3_between(ends[0], ends[1], part.to),
                           {pane->source->facet, other->facet}};
    return (part.to - part.from) * vec3_length(vec3_sub(ends[1], ends[0])) > 10 * mesh->tolerance;
}

/* Searching on from a triangle's own leaf meets each pair once. */
static void search_from_leaf(const Search *search, uint32_t leaf, CrossingList *found)
{
    const Mesh *const mesh = search->mesh;
    Pane pane = {.source = &mesh->triangles.items[search->tree->items[leaf].item]};
    double longest = 0;
    for (int i = 0; i < 3; i++) {
        pane.corners[i] = mesh->vertices.items[pane.source->vertex[i]];
        longest = real_max(longest, vec3_length(vec3_sub(pane.corners[i], pane.corners[0])));
    }
    pane.normal = mesh_triangle_normal(mesh, pane.source);
    pane.width = vec3_length(pane.normal) / longest;
    if (!(pane.width > 2 * mesh->tolerance)) /* too thin to have a plane */
        return;
    pane.normal = vec3_unit(pane.normal);

    const Bounds around = bounds_widened(search->tree->items[leaf].bounds, mesh->tolerance);
    Crossing crossing;
    for (uint32_t cursor = leaf + 1, other = 0;
         box_tree_next(search->tree, &around, NULL, &cursor, &other);)
        if (find_crossing(mesh, &pane, &mesh->triangles.items[other], &crossing) &&
            !LIST_PUSH(search->task, found, crossing))
            return;
}

static void search_slice(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Search *const search = context;
    task_report(search->task, PHASE_DRAWING, first, search->tree->count);
    for (size_t at = first; at < end && task_goes_on(search->task); at++)
        if (search->tree->items[at].item != BOX_TREE_NO_ITEM)
            search_from_leaf(search, (uint32_t)at, &search->found[first / NODES_PER_SLICE]);
}

bool crossings_find(Task *task, const Mesh *mesh, BoxTree *tree, CrossingList *crossings)
{
    if (!box_tree_build(task, tree, mesh->triangles.count, bounds_of_triangle, mesh))
        return false;
    const size_t slice_count = tree->count / NODES_PER_SLICE + 1;
    Search search = {task, mesh, tree, task_allocate(task, slice_count, sizeof(CrossingList))};
    if (search.found == NULL)
        return false;
    pool_run_slices(task->pool, tree->count, NODES_PER_SLICE, search_slice, &search);
    crossings->count = 0;
    for (CrossingList *slice = search.found; slice < search.found + slice_count; slice++) {
        (void)LIST_APPEND(task, crossings, slice); /* a failure stops the task */
        LIST_FREE(slice);
    }
    free(search.found);
    return task_goes_on(task);
}
