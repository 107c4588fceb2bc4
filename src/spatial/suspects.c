/* Two triangles are apart if a plane lies between them, and touches them at most in shared corners.
 * Four planes of each are tried at once: its own, and those that stand on its sides. */
#include "zbuffer/spatial/suspects.h"

#include "zbuffer/spatial/bvh_layout.h"

#include <emmintrin.h>
#include <stdatomic.h>
#include <string.h>

enum { MOST_IN_LEAF = 16, ITEMS_PER_SLICE = 1 << 13, NODES_PER_SLICE = 1 << 9 };

/* Fewer are searched as quickly without the proof. */
enum { LEAST_SIFTED_TRIANGLES = 2000 };

/* For each triangle, on average. Slivers and heaps have far more, and need a better tree. */
enum { MOST_PAIRS_OF_BOXES = 400, MOST_PAIRS = 40 };

/* In tolerances, and in radii. The second is well above what floats lose. */
static const double GAP = 8, LEAST_GAP = 2e-6;

/* A point has x, y and z in the first three lanes. */
typedef struct {
    __m128 low, high;
} Extent;

/* Each lane is a plane: the three sides, facing out, and the triangle's own. */
typedef struct {
    __m128 x, y, z, origin;
} Prism;

typedef struct {
    Task *task;

    const MeshTriangle *triangles;
    BvhLayout layout;
    LIST(__m128) points;
    LIST(Extent) extents, node_extents; /* the first in the layout's order */
    float gap, clearance;
    atomic_uchar *is_suspect;
    atomic_llong pairs_left, boxes_left;
} Sifting;

static float lane(__m128 lanes, int index)
{
    return lanes[index];
}

static __m128 cross(__m128 a, __m128 b)
{
    enum { YZX = _MM_SHUFFLE(3, 0, 2, 1) };
    const __m128 turned = a * _mm_shuffle_ps(b, b, YZX) - _mm_shuffle_ps(a, a, YZX) * b;
    return _mm_shuffle_ps(turned, turned, YZX);
}

static float dot(__m128 a, __m128 b)
{
    const __m128 products = a * b;
    return lane(products, 0) + lane(products, 1) + lane(products, 2);
}

/* A triangle of no area gets planes of NaN, which part nothing. */
static Prism prism_of(const __m128 *points, const uint32_t vertex[3])
{
    const __m128 at[3] = {points[vertex[0]], points[vertex[1]], points[vertex[2]]};
    __m128 normal = cross(at[1] - at[0], at[2] - at[0]);
    __m128 x = cross(at[1] - at[0], normal);
    __m128 y = cross(at[2] - at[1], normal);
    __m128 z = cross(at[0] - at[2], normal);
    _MM_TRANSPOSE4_PS(x, y, z, normal);
    const __m128 scale = _mm_set1_ps(1) / _mm_sqrt_ps(x * x + y * y + z * z);
    x *= scale;
    y *= scale;
    z *= scale;
    __m128 own[4] = {at[0], at[1], at[2], at[0]};
    _MM_TRANSPOSE4_PS(own[0], own[1], own[2], own[3]);
    return (Prism){x, y, z, x * own[0] + y * own[1] + z * own[2]};
}

static bool has_vertex(const uint32_t vertex[3], uint32_t wanted)
{
    return (vertex[0] == wanted) | (vertex[1] == wanted) | (vertex[2] == wanted);
}

/* Whether one of the prism's planes has all of the other triangle beyond it. A shared corner lies
 * in each plane but that of the side opposite it. */
static inline bool parts(const Sifting *job, const Prism *prism, const uint32_t own[3],
                         const uint32_t other[3])
{
    const __m128 gaps = {job->gap, job->gap, job->gap, job->clearance};
    const __m128i opposite = _mm_setr_epi32((int)own[2], (int)own[0], (int)own[1], -1);
    int beyond = 0xF;
    int under = 0x8;
    int own_corners = 0;
    for (int i = 0; i < 3; i++) {
        const __m128 at = job->points.items[other[i]];
        const __m128 heights = prism->x * lane(at, 0) + prism->y * lane(at, 1) +
                               prism->z * lane(at, 2) - prism->origin;
        const int shared = _mm_movemask_ps(
            _mm_castsi128_ps(_mm_cmpeq_epi32(opposite, _mm_set1_epi32((int)other[i]))));
        const int lies_in = shared != 0 ? 0xF ^ shared : 0;
        beyond &= _mm_movemask_ps(_mm_cmpgt_ps(heights, gaps)) | lies_in;
        under &= _mm_movemask_ps(_mm_cmplt_ps(heights, -gaps)) | lies_in;
        own_corners += shared == 0;
    }
    return (beyond | under) != 0 && own_corners > 0;
}

/* Two that point away from a shared corner may have their sides in line. A plane across parts them.
 */
static bool point_apart(const Sifting *job, const uint32_t a[3], const uint32_t b[3])
{
    const __m128 *const points = job->points.items;
    for (int i = 0; i < 3; i++) {
        if (!has_vertex(b, a[i]))
            continue;
        const __m128 tip = points[a[i]];
        const __m128 sides[2] = {points[a[(i + 1) % 3]] - tip, points[a[(i + 2) % 3]] - tip};
        const __m128 way =
            sides[0] * sqrtf(dot(sides[1], sides[1])) + sides[1] * sqrtf(dot(sides[0], sides[0]));
        const float gap = job->gap * sqrtf(dot(way, way));
        bool is_apart = dot(way, sides[0]) > gap && dot(way, sides[1]) > gap;
        for (int k = 0; k < 3; k++)
            is_apart &= b[k] == a[i] || dot(way, points[b[k]] - tip) < -gap;
        return is_apart;
    }
    return false;
}

static bool overlap(const Extent *a, const Extent *b)
{
    return _mm_movemask_ps(
               _mm_or_ps(_mm_cmpgt_ps(a->low, b->high), _mm_cmpgt_ps(b->low, a->high))) == 0;
}

static uint32_t triangle_at(const Sifting *job, uint32_t place)
{
    return job->layout.order.items[place].value;
}

static void try_pair(Sifting *job, const Prism *prism, uint32_t own, uint32_t other)
{
    const uint32_t *const a = job->triangles[own].vertex;
    const uint32_t *const b = job->triangles[other].vertex;
    if (parts(job, prism, a, b))
        return;
    const Prism others = prism_of(job->points.items, b);
    if (parts(job, &others, b, a) || point_apart(job, a, b))
        return;
    atomic_store_explicit(&job->is_suspect[own], true, memory_order_relaxed);
    atomic_store_explicit(&job->is_suspect[other], true, memory_order_relaxed);
}

typedef struct {
    long long boxes, pairs;
} Effort;

/* Each pair is tried once, from the earlier of its places. */
static void try_leaves(Sifting *job, size_t own_node, const Prism *prisms, Range others,
                       Effort *effort)
{
    const Range own = job->layout.nodes.items[own_node].places;
    const Extent *const extents = job->extents.items;
    for (uint32_t other = others.first; other < others.end; other++) {
        if (!overlap(&extents[other], &job->node_extents.items[own_node]))
            continue;
        const uint32_t count = (other < own.end ? other : own.end) - own.first;
        unsigned near = 0;
        for (uint32_t i = 0; i < count; i++)
            near |= (unsigned)overlap(&extents[own.first + i], &extents[other]) << i;
        effort->boxes += count;
        for (; near != 0; near &= near - 1, effort->pairs++)
            try_pair(job, &prisms[__builtin_ctz(near)],
                     triangle_at(job, own.first + (uint32_t)__builtin_ctz(near)),
                     triangle_at(job, other));
    }
}

static bool has_effort_left(const Sifting *job)
{
    return atomic_load(&job->boxes_left) >= 0 && atomic_load(&job->pairs_left) >= 0;
}

static void sift_leaves(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    Sifting *const job = context;
    const BvhLayoutNode *const nodes = job->layout.nodes.items;
    for (size_t own = first; own < end && has_effort_left(job) && task_goes_on(job->task); own++) {
        if (nodes[own].skip != own + 1)
            continue;
        Prism prisms[MOST_IN_LEAF];
        Effort effort = {0, 0};
        for (uint32_t place = nodes[own].places.first; place < nodes[own].places.end; place++)
            prisms[place - nodes[own].places.first] =
                prism_of(job->points.items, job->triangles[triangle_at(job, place)].vertex);
        /* In depth-first order, all that comes after this leaf is reached from it. */
        for (size_t at = own; at < job->layout.nodes.count; effort.boxes++) {
            const bool is_near =
                overlap(&job->node_extents.items[at], &job->node_extents.items[own]);
            if (is_near && nodes[at].skip == at + 1)
                try_leaves(job, own, prisms, nodes[at].places, &effort);
            at = is_near ? at + 1 : nodes[at].skip;
        }
        atomic_fetch_sub(&job->boxes_left, effort.boxes);
        atomic_fetch_sub(&job->pairs_left, effort.pairs);
    }
}

static Extent extent_of(const Sifting *job, uint32_t triangle)
{
    const uint32_t *const vertex = job->triangles[triangle].vertex;
    const __m128 at[3] = {job->points.items[vertex[0]], job->points.items[vertex[1]],
                          job->points.items[vertex[2]]};
    const __m128 margin = _mm_set1_ps(job->clearance / 2);
    return (Extent){_mm_min_ps(at[0], _mm_min_ps(at[1], at[2])) - margin,
                    _mm_max_ps(at[0], _mm_max_ps(at[1], at[2])) + margin};
}

static Vec3 centre_of(const void *context, uint32_t triangle)
{
    const Extent extent = extent_of(context, triangle);
    const __m128 sum = extent.low + extent.high;
    return (Vec3){lane(sum, 0), lane(sum, 1), lane(sum, 2)};
}

static void measure_triangles(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Sifting *const job = context;
    for (size_t place = first; place < end; place++)
        job->extents.items[place] = extent_of(job, triangle_at(job, (uint32_t)place));
}

static Extent extent_union(Extent a, Extent b)
{
    return (Extent){_mm_min_ps(a.low, b.low), _mm_max_ps(a.high, b.high)};
}

static void measure_nodes(const Sifting *job)
{
    const BvhLayoutNode *const nodes = job->layout.nodes.items;
    Extent *const extents = job->node_extents.items;
    for (size_t at = job->layout.nodes.count; at-- > 0;) {
        const bool is_leaf = nodes[at].skip == at + 1;
        extents[at] = is_leaf ? job->extents.items[nodes[at].places.first]
                              : extent_union(extents[at + 1], extents[nodes[at + 1].skip]);
        for (uint32_t place = nodes[at].places.first; is_leaf && place < nodes[at].places.end;
             place++)
            extents[at] = extent_union(extents[at], job->extents.items[place]);
    }
}

static bool sift(Sifting *job, TriangleSet set)
{
    const Vec3 *const vertices = set.vertices;
    const size_t count = set.count;
    if (!LIST_RESIZE(job->task, &job->points, set.vertex_count))
        return false;
    for (size_t i = 0; i < job->points.count; i++)
        job->points.items[i] =
            (__m128){(float)vertices[i].x, (float)vertices[i].y, (float)vertices[i].z, 0};
    if (!bvh_layout_make(job->task, &job->layout, count, MOST_IN_LEAF, centre_of, job) ||
        !LIST_RESIZE(job->task, &job->extents, count) ||
        !LIST_RESIZE(job->task, &job->node_extents, job->layout.nodes.count))
        return false;
    pool_run_slices(job->task->pool, count, ITEMS_PER_SLICE, measure_triangles, job);
    measure_nodes(job);
    pool_run_slices(job->task->pool, job->layout.nodes.count, NODES_PER_SLICE, sift_leaves, job);
    return task_goes_on(job->task);
}

bool suspects_find(Task *task, TriangleSet set, double clearance, ByteList *is_suspect)
{
    const size_t count = set.count;
    const double gap = real_max(GAP * set.tolerance, LEAST_GAP);
    Sifting job = {.task = task,

                   .triangles = set.triangles,
                   .gap = (float)gap,
                   .clearance = (float)(real_max(gap, clearance) + LEAST_GAP),
                   .is_suspect = task_allocate(task, count + 1, sizeof(atomic_uchar)),
                   .pairs_left =
                       count < LEAST_SIFTED_TRIANGLES ? -1 : MOST_PAIRS * (long long)count,
                   .boxes_left = MOST_PAIRS_OF_BOXES * (long long)count};
    const bool going = job.is_suspect != NULL && LIST_RESIZE(task, is_suspect, count) &&
                       (!has_effort_left(&job) || sift(&job, set));
    const bool is_proved = has_effort_left(&job);
    for (size_t i = 0; going && i < count; i++)
        is_suspect->items[i] =
            !is_proved || atomic_load_explicit(&job.is_suspect[i], memory_order_relaxed);
    free(job.is_suspect);
    bvh_layout_free(&job.layout);
    LIST_FREE(&job.points);
    LIST_FREE(&job.extents);
    LIST_FREE(&job.node_extents);
    return going;
}
