#include "overlaps.h"

#include "plane_tree.h"

#include "zbuffer/spatial/slab_tree.h"
#include "zbuffer/spatial/suspects.h"

#include <string.h>

/* In radii. Snapping a facet's corners can move its depth by CLOSE_GAP. */
static const double LEAST_GAP = 5e-7, CLOSE_GAP = 2e-4;

/* A triangle that ties with more than MOST_PARTNERS is found by the rest of them. */
enum { NODES_PER_SLICE = 1 << 10, MOST_PARTNERS = 16, SLIVER_IN_WIDTHS = 8, MOST_GATHERED = 160 };

/* One that meets this many triangles of other planes is in a heap, and is looked up by its plane.
 */
enum { MOST_STRANGERS = 48, MOST_CLOSE = 8 };

typedef enum { APART, CLOSE, TIED } Closeness;

typedef struct {
    Task *task;
    const Mesh *mesh;
    double tolerance;
    SlabTree tree; /* the ids are facets */
    OverlapList found[POOL_MAX_THREADS];
    IndexList heaped[POOL_MAX_THREADS]; /* places in the tree */
    PlaneTree planes;
    atomic_size_t nodes_done;
} Search;

double overlaps_tolerance(const Mesh *mesh)
{
    return real_max(mesh->tolerance, LEAST_GAP);
}

/* Whether one side of `a` has all of `b` outside it, seen along `normal`. */
static bool is_beside(const Vec3 a[3], const Vec3 b[3], Vec3 normal, double slack)
{
    for (int side = 0; side < 3; side++) {
        const Vec3 inward = vec3_cross(normal, vec3_sub(a[(side + 1) % 3], a[side]));
        double deepest = 0;
        for (int i = 0; i < 3; i++)
            deepest = real_max(deepest, vec3_dot(inward, vec3_sub(b[i], a[side])));
        if (deepest * deepest <= slack * slack * vec3_dot(inward, inward))
            return true;
    }
    return false;
}

static bool holds_all(const TrianglePlane *plane, const TrianglePlane *other, double tolerance)
{
    for (int i = 0; i < 3; i++)
        if (!triangle_plane_holds(plane, other->corners[i], tolerance))
            return false;
    return true;
}

/* Rounding gives equal numbers for equal heights, so two levels that differ were meant to. */
static bool are_different_levels(const TrianglePlane *a, const TrianglePlane *b)
{
    Vec3 spread = {0, 0, 0};
    for (int i = 0; i < 4; i++) {
        const Vec3 *const corners = i < 2 ? a->corners : b->corners;
        const Vec3 side = vec3_sub(corners[1 + i % 2], corners[0]);
        spread = vec3_max(spread, vec3_max(side, vec3_scale(side, -1)));
    }
    return (spread.x == 0 || spread.y == 0 || spread.z == 0) &&
           fabs(height_over_triangle(a, b->corners[0])) > LEAST_GAP;
}

static Closeness closeness_of(const Search *search, const TrianglePlane *own, const SlabItem *item)
{
    const Vec3 *const vertices = search->mesh->vertices.items;
    const Vec3 corners[3] = {vertices[item->vertex[0]], vertices[item->vertex[1]],
                             vertices[item->vertex[2]]};
    const double slack = real_min(search->mesh->tolerance, own->width / 4);
    if (is_beside(own->corners, corners, own->normal, slack))
        return APART;
    const TrianglePlane other = triangle_plane_of(vertices, item->vertex);
    const TrianglePlane *const wider = own->width >= other.width ? own : &other;
    const TrianglePlane *const narrower = wider == own ? &other : own;
    const double alignment = vec3_dot(own->normal, other.normal);
    if (fabs(alignment) < 0.5 ||
        is_beside(corners, own->corners, vec3_scale(own->normal, alignment < 0 ? -1 : 1), slack))
        return APART;
    if (holds_all(wider, narrower, search->tolerance) && !are_different_levels(own, &other))
        return TIED;
    return holds_all(wider, narrower, real_max(CLOSE_GAP, search->tolerance)) ? CLOSE : APART;
}

/* A failure stops the task. */
static Closeness try_pair(Search *search, const SlabItem *own, const TrianglePlane *plane,
                          const SlabItem *other, int thread)
{
    const Closeness closeness = closeness_of(search, plane, other);
    if (closeness != APART)
        (void)LIST_PUSH(search->task, &search->found[thread],
                        ((Overlap){{own->id, other->id}, closeness == TIED}));
    return closeness;
}

static bool leaves_plane(const Search *search, const TrianglePlane *own, const SlabItem *other)
{
    double height = 0;
    for (int i = 0; i < 3; i++)
        height = real_max(height, fabs(height_over_triangle(
                                      own, search->mesh->vertices.items[other->vertex[i]])));
    return height > real_max(search->tolerance, CLOSE_GAP);
}

/* It is enough to know of one triangle that is close. After that only ties are looked for. False if
 * it is in a heap. */
static bool try_nearby(Search *search, SlabSearch *nearby, const SlabItem *own,
                       const TrianglePlane *plane, int thread)
{
    nearby->ignored_ids = (Range){own->id, own->id + 1};
    slab_search_keep_near(nearby, plane->corners, real_max(search->tolerance, CLOSE_GAP));
    int partners = 0;
    int strangers = 0;
    for (const SlabItem *other; partners < MOST_PARTNERS && strangers < MOST_STRANGERS &&
                                (other = slab_search_next(nearby)) != NULL;) {
        const Closeness closeness = try_pair(search, own, plane, other, thread);
        partners += closeness == TIED;
        strangers += leaves_plane(search, plane, other);
        if (closeness != APART)
            slab_search_keep_near(nearby, plane->corners, search->tolerance);
    }
    return strangers < MOST_STRANGERS;
}

/* The search runs from the sharpest corner to the middle of the shortest side. Thousands of slivers
 * may meet at that corner, so those that have it are looked for only in the far half. */
static void search_around(Search *search, const SlabItem *own, int thread)
{
    const TrianglePlane plane = triangle_plane_of(search->mesh->vertices.items, own->vertex);
    const Vec3 *const at = plane.corners;
    int tip = 0;
    double base = INFINITY;
    for (int i = 0; i < 3; i++) {
        const double opposite = vec3_distance(at[(i + 1) % 3], at[(i + 2) % 3]);
        tip = opposite < base ? i : tip;
        base = real_min(base, opposite);
    }
    const Vec3 foot = vec3_between(at[(tip + 1) % 3], at[(tip + 2) % 3], 0.5);
    const double reach =
        base / 2 + real_max(search->tolerance, real_min(CLOSE_GAP, 4 * plane.width));
    const bool is_sliver = vec3_distance(at[tip], foot) > (double)SLIVER_IN_WIDTHS * base;
    if (plane.width <= ARITHMETIC_ERROR)
        return;
    SlabSearch nearby;
    slab_search_begin(&nearby, &search->tree, at[tip], foot, reach);
    nearby.ignored[0] = is_sliver ? own->vertex[tip] : nearby.ignored[0];
    bool is_done = try_nearby(search, &nearby, own, &plane, thread);
    if (is_done && is_sliver) {
        slab_search_begin(&nearby, &search->tree, vec3_between(at[tip], foot, 0.5), foot, reach);
        is_done = try_nearby(search, &nearby, own, &plane, thread);
    }
    if (!is_done)
        (void)LIST_PUSH(search->task, &search->heaped[thread],
                        (uint32_t)(own - search->tree.items.items));
}

typedef struct {
    Vec3 low, high;
} Extent;

static Extent extent_of(const Mesh *mesh, const SlabItem *item)
{
    const Vec3 *const at = mesh->vertices.items;
    const uint32_t *const vertex = item->vertex;
    return (Extent){vec3_min(at[vertex[0]], vec3_min(at[vertex[1]], at[vertex[2]])),
                    vec3_max(at[vertex[0]], vec3_max(at[vertex[1]], at[vertex[2]]))};
}

/* Triangles that lie over each other share some width along two axes at least. */
static bool may_overlap(const Extent *a, const Extent *b, double margin)
{
    const Vec3 room = vec3_min(vec3_sub(a->high, b->low), vec3_sub(b->high, a->low));
    return real_min(room.x, real_min(room.y, room.z)) >= -margin &&
           (room.x > 0) + (room.y > 0) + (room.z > 0) >= 2;
}

/* Where few triangles are near a leaf, which is nearly everywhere, one search serves all of its
 * own. False if there are too many. */
static bool search_around_leaf(Search *search, Range leaf, int thread)
{
    const Mesh *const mesh = search->mesh;
    const SlabItem *const items = search->tree.items.items;
    const double margin = real_max(search->tolerance, CLOSE_GAP);
    Extent all = extent_of(mesh, &items[leaf.first]);
    for (uint32_t i = leaf.first + 1; i < leaf.end; i++) {
        const Extent own = extent_of(mesh, &items[i]);
        all = (Extent){vec3_min(all.low, own.low), vec3_max(all.high, own.high)};
    }
    const Vec3 centre = vec3_between(all.low, all.high, 0.5);
    SlabSearch nearby;
    slab_search_begin(&nearby, &search->tree, centre, centre,
                      vec3_distance(centre, all.high) + margin);
    const SlabItem *others[MOST_GATHERED];
    Extent extents[MOST_GATHERED];
    size_t count = 0;
    for (int tried = 0; (others[count] = slab_search_next(&nearby)) != NULL; tried++) {
        extents[count] = extent_of(mesh, others[count]);
        count += may_overlap(&all, &extents[count], margin);
        if (count == MOST_GATHERED || tried == 2 * MOST_GATHERED)
            return false;
    }
    for (const SlabItem *own = items + leaf.first; own < items + leaf.end; own++) {
        const TrianglePlane plane = triangle_plane_of(mesh->vertices.items, own->vertex);
        const Extent extent = extent_of(mesh, own);
        for (size_t i = 0; i < count && plane.width > ARITHMETIC_ERROR; i++)
            if (others[i]->id != own->id && may_overlap(&extent, &extents[i], margin))
                try_pair(search, own, &plane, others[i], thread);
    }
    return true;
}

static void search_slice(void *context, size_t first, size_t end, int thread)
{
    Search *const search = context;
    task_report_more(search->task, PHASE_LOADING, &search->nodes_done, end - first,
                     search->tree.nodes.count);
    for (size_t at = first; at < end && task_goes_on(search->task); at++) {
        const SlabNode *const node = &search->tree.nodes.items[at];
        if (node->second_child != 0 || search_around_leaf(search, node->items, thread))
            continue;
        for (uint32_t i = node->items.first; i < node->items.end; i++)
            search_around(search, &search->tree.items.items[i], thread);
    }
}

/* Each pair is found from its narrower triangle. True once it has found enough of either kind. */
static bool try_alike(Search *search, const SlabItem *own, double gap, int thread)
{
    const TrianglePlane plane = triangle_plane_of(search->mesh->vertices.items, own->vertex);
    PlaneSearch alike = {&search->planes, &plane, .tolerance = real_max(search->tolerance, gap)};
    int found[TIED + 1] = {0};
    for (const SlabItem *other;
         found[TIED] < MOST_PARTNERS && (other = plane_search_next(&alike)) != NULL;) {
        found[other->id != own->id ? try_pair(search, own, &plane, other, thread) : APART]++;
        alike.tolerance = found[CLOSE] < MOST_CLOSE ? alike.tolerance : search->tolerance;
    }
    return found[TIED] >= MOST_PARTNERS || found[CLOSE] >= MOST_CLOSE;
}

/* In a dense stack the nearest planes are enough, and the rest are very many. A search reaches five
 * times its gap or more, so the first is about as wide as CLOSE_GAP. */
static void search_by_planes(void *context, size_t first, size_t end, int thread)
{
    Search *const search = context;
    for (size_t i = first; i < end && task_goes_on(search->task); i++) {
        const SlabItem *const own = &search->tree.items.items[search->heaped[0].items[i]];
        if (!try_alike(search, own, CLOSE_GAP / 6, thread))
            (void)try_alike(search, own, CLOSE_GAP, thread);
    }
}

static void search_heaps(Search *search)
{
    IndexList *const all = &search->heaped[0];
    for (int thread = 1; thread < POOL_MAX_THREADS; thread++) {
        (void)LIST_APPEND(search->task, all, &search->heaped[thread]); /* else the task stops */
        LIST_FREE(&search->heaped[thread]);
    }
    if (all->count > 0 &&
        plane_tree_build(search->task, &search->planes, search->mesh->vertices.items,
                         search->tree.items.items, search->tree.items.count))
        pool_run_slices(search->task->pool, all->count, NODES_PER_SLICE, search_by_planes, search);
    plane_tree_free(&search->planes);
    LIST_FREE(all);
}

/* A warped facet has no plane to share. */
static bool list_flat_facets(Search *search, const uint8_t *is_suspect)
{
    const Mesh *const mesh = search->mesh;
    for (uint32_t facet = 1; facet <= mesh_facet_count(mesh); facet++) {
        const Range own = mesh_triangles(mesh, facet);
        if (memchr(is_suspect + own.first, true, own.end - own.first) == NULL ||
            (own.end - own.first > 1 && !mesh_facet_is_flat(mesh, facet, search->tolerance)))
            continue;
        for (uint32_t i = own.first; i < own.end; i++) {
            const uint32_t *const vertex = mesh->triangles.items[i].vertex;
            if (!LIST_PUSH(search->task, &search->tree.items,
                           ((SlabItem){{vertex[0], vertex[1], vertex[2]}, facet})))
                return false;
        }
    }
    return true;
}

bool overlaps_find(Task *task, const Mesh *mesh, OverlapList *overlaps)
{
    Search search = {.task = task, .mesh = mesh, .tolerance = overlaps_tolerance(mesh)};
    ByteList is_suspect = {0};
    const TriangleSet set = {mesh->vertices.items, mesh->vertices.count, mesh->triangles.items,
                             mesh->triangles.count, mesh->tolerance};
    if (suspects_find(task, set, CLOSE_GAP, &is_suspect) &&
        list_flat_facets(&search, is_suspect.items) &&
        slab_tree_build(task, &search.tree, mesh->vertices.items, ITEMS_IN_SPACE))
        pool_run_slices(task->pool, search.tree.nodes.count, NODES_PER_SLICE, search_slice,
                        &search);
    search_heaps(&search);
    LIST_FREE(&is_suspect);
    slab_tree_free(&search.tree);
    for (OverlapList *found = search.found; found < search.found + POOL_MAX_THREADS; found++) {
        (void)LIST_APPEND(task, overlaps, found); /* a failure stops the task */
        LIST_FREE(found);
    }
    return task_goes_on(task);
}
