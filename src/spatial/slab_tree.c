#include "zbuffer/spatial/slab_tree.h"

#include "zbuffer/spatial/bvh_layout.h"

#include <float.h>
#include <xmmintrin.h> /* the four slabs are worked on at once, one in each lane */

enum { MOST_IN_LEAF = 8, ITEMS_PER_SLICE = 1 << 13, NODES_PER_SLICE = 256 };

_Static_assert(SLAB_TREE_MOST_DEPTH - BVH_MOST_DEPTH >= 0, "a search must fit");

/* More than floats lose, as a share of the coordinates' size. */
static const float FLOAT_ERROR = 8 * FLT_EPSILON;

/* An item's corners as floats, and the square of its longest side. */
typedef struct {
    float corners[3][3];
    float size;
} Spread;

typedef struct {
    SlabTree *tree;
    const Vec3 *vertices;
    ItemSpace space;
    BvhLayout layout;
    LIST(SlabItem) unsorted;
    LIST(Spread) shapes;
    IndexList longest; /* for each node: the place of its item with the longest side */
} Builder;

static void store_as_floats(Vec3 point, float floats[3])
{
    floats[0] = (float)point.x;
    floats[1] = (float)point.y;
    floats[2] = (float)point.z;
}

static Vec3 centre_of(const void *context, uint32_t index)
{
    const Builder *const builder = context;
    const uint32_t *const vertex = builder->unsorted.items[index].vertex;
    const Vec3 a = builder->vertices[vertex[0]];
    const Vec3 b = builder->vertices[vertex[1]];
    const Vec3 c = builder->vertices[vertex[2]];
    return vec3_add(vec3_min(a, vec3_min(b, c)), vec3_max(a, vec3_max(b, c)));
}

static void sort_items(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Builder *const builder = context;
    for (size_t place = first; place < end; place++) {
        const SlabItem item = builder->unsorted.items[builder->layout.order.items[place].value];
        Spread shape = {.size = 0};
        for (int i = 0; i < 3; i++) {
            const Vec3 corner = builder->vertices[item.vertex[i]];
            const Vec3 side = vec3_sub(builder->vertices[item.vertex[(i + 1) % 3]], corner);
            store_as_floats(corner, shape.corners[i]);
            shape.size = (float)real_max(shape.size, vec3_dot(side, side));
        }
        builder->tree->items.items[place] = item;
        builder->shapes.items[place] = shape;
    }
}

static uint32_t longer_of(const Builder *builder, uint32_t a, uint32_t b)
{
    return builder->shapes.items[b].size > builder->shapes.items[a].size ? b : a;
}

static void find_longest_items(const Builder *builder)
{
    const BvhLayoutNode *const nodes = builder->layout.nodes.items;
    uint32_t *const longest = builder->longest.items;
    for (size_t at = builder->longest.count; at-- > 0;) {
        longest[at] = nodes[at].places.first;
        if (nodes[at].skip > at + 1)
            longest[at] = longer_of(builder, longest[at + 1], longest[nodes[at + 1].skip]);
        else
            for (uint32_t place = nodes[at].places.first; place < nodes[at].places.end; place++)
                longest[at] = longer_of(builder, longest[at], place);
    }
}

static Vec3 corner_of(const Builder *builder, uint32_t place, int corner)
{
    return builder->vertices[builder->tree->items.items[place].vertex[corner]];
}

static Vec3 unit_or(Vec3 wanted, Vec3 otherwise)
{
    const double square = vec3_dot(wanted, wanted);
    return square > 1e-100 ? vec3_scale(wanted, 1 / sqrt(square)) : otherwise;
}

/* The slabs of one triangle: its plane, and one along each side. */
static void choose_in_space(const Vec3 corners[3], Vec3 normals[SLABS])
{
    Vec3 sides[3];
    for (int i = 0; i < 3; i++)
        sides[i] = vec3_sub(corners[(i + 1) % 3], corners[i]);
    for (int pass = 0; pass < 3; pass++) { /* longest first */
        Vec3 *const pair = sides + pass % 2;
        const Vec3 first = pair[0];
        if (vec3_dot(first, first) < vec3_dot(pair[1], pair[1])) {
            pair[0] = pair[1];
            pair[1] = first;
        }
    }
    const Vec3 along = unit_or(sides[0], (Vec3){1, 0, 0});
    normals[0] = unit_or(vec3_cross(along, sides[2]), vec3_perpendicular(along));
    normals[1] = unit_or(vec3_cross(normals[0], along), along);
    normals[2] = unit_or(vec3_cross(normals[0], sides[1]), along);
    normals[3] = unit_or(vec3_cross(normals[0], sides[2]), along);
    if (fabs(vec3_dot(normals[3], along)) < 0.5) /* the three are alike, and leave the ends open */
        normals[3] = along;
}

/* Along and across one segment, across the row that the items stand in, and over the segment. */
static void choose_on_screen(Vec3 segment, Vec3 row, Vec3 normals[SLABS])
{
    normals[0] = unit_or((Vec3){segment.x, segment.y, 0}, (Vec3){1, 0, 0});
    normals[1] = (Vec3){-normals[0].y, normals[0].x, 0};
    normals[2] = unit_or((Vec3){-row.y, row.x, 0}, normals[0]);
    normals[3] = unit_or(vec3_cross(segment, normals[1]), (Vec3){0, 0, 1});
}

/* The item in the middle stands for them all, unless another is much longer. Where all are small
 * for their node, the way in which they lie beside each other matters more. */
static void choose_normals(const Builder *builder, size_t at, Vec3 normals[SLABS])
{
    const Range items = builder->layout.nodes.items[at].places;
    const Spread *const shapes = builder->shapes.items;
    const uint32_t middle = (items.first + items.end) / 2;
    const uint32_t longest = builder->longest.items[at];
    const uint32_t model = shapes[longest].size > 1.5F * shapes[middle].size ? longest : middle;
    const Vec3 row[3] = {corner_of(builder, items.first, 0), corner_of(builder, middle, 0),
                         corner_of(builder, items.end - 1, 0)};
    const Vec3 own[3] = {corner_of(builder, model, 0), corner_of(builder, model, 1),
                         corner_of(builder, model, 2)};
    const uint32_t *const vertex = builder->tree->items.items[model].vertex;
    if (builder->space == ITEMS_ON_SCREEN)
        choose_on_screen(vec3_sub(own[1], own[0]), vec3_sub(row[2], row[0]), normals);
    else
        choose_in_space(vertex[0] == vertex[1] ? row : own, normals);
}

static __m128 along_normals(const SlabNode *node, const float point[3])
{
    return _mm_add_ps(_mm_add_ps(_mm_mul_ps(_mm_loadu_ps(node->x), _mm_set1_ps(point[0])),
                                 _mm_mul_ps(_mm_loadu_ps(node->y), _mm_set1_ps(point[1]))),
                      _mm_mul_ps(_mm_loadu_ps(node->z), _mm_set1_ps(point[2])));
}

static float highest_lane(__m128 lanes)
{
    lanes = _mm_max_ps(lanes, _mm_movehl_ps(lanes, lanes));
    return _mm_cvtss_f32(_mm_max_ss(lanes, _mm_shuffle_ps(lanes, lanes, 1)));
}

static float lowest_lane(__m128 lanes)
{
    lanes = _mm_min_ps(lanes, _mm_movehl_ps(lanes, lanes));
    return _mm_cvtss_f32(_mm_min_ss(lanes, _mm_shuffle_ps(lanes, lanes, 1)));
}

static void measure_slabs(const Builder *builder, SlabNode *node)
{
    __m128 low = _mm_set1_ps(FLT_MAX);
    __m128 high = _mm_set1_ps(-FLT_MAX);
    for (uint32_t place = node->items.first; place < node->items.end; place++) {
        const Spread *const shape = &builder->shapes.items[place];
        const __m128 a = along_normals(node, shape->corners[0]);
        const __m128 b = along_normals(node, shape->corners[1]);
        const __m128 c = along_normals(node, shape->corners[2]);
        low = _mm_min_ps(low, _mm_min_ps(a, _mm_min_ps(b, c)));
        high = _mm_max_ps(high, _mm_max_ps(a, _mm_max_ps(b, c)));
    }
    const __m128 error =
        _mm_set1_ps(FLOAT_ERROR * (float)real_max(highest_lane(high), -lowest_lane(low)));
    _mm_storeu_ps(node->low, _mm_sub_ps(low, error));
    _mm_storeu_ps(node->high, _mm_add_ps(high, error));
    if (builder->space == ITEMS_ON_SCREEN)
        node->low[3] = -FLT_MAX;
}

static bool has_vertex(const SlabItem *item, uint32_t vertex)
{
    return (item->vertex[0] == vertex) | (item->vertex[1] == vertex) | (item->vertex[2] == vertex);
}

static uint32_t find_apex(const SlabItem *items, Range places)
{
    for (int corner = 0; corner < 3; corner++) {
        const uint32_t vertex = items[places.first].vertex[corner];
        uint32_t place = places.end - 1;
        while (place > places.first && has_vertex(&items[place], vertex))
            place--;
        if (place == places.first)
            return vertex;
    }
    return NO_VERTEX;
}

static void make_nodes(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Builder *const builder = context;
    for (size_t at = first; at < end; at++) {
        const BvhLayoutNode *const own = &builder->layout.nodes.items[at];
        SlabNode *const node = &builder->tree->nodes.items[at];
        node->items = own->places;
        node->second_child = own->skip > at + 1 ? own[1].skip : 0;
        node->apex = find_apex(builder->tree->items.items, node->items);
        Vec3 normals[SLABS];
        choose_normals(builder, at, normals);
        for (int slab = 0; slab < SLABS; slab++) {
            node->x[slab] = (float)normals[slab].x;
            node->y[slab] = (float)normals[slab].y;
            node->z[slab] = (float)normals[slab].z;
        }
        measure_slabs(builder, node);
    }
}

static void find_id_ranges(const SlabTree *tree)
{
    for (size_t at = tree->nodes.count; at-- > 0;) {
        SlabNode *const node = &tree->nodes.items[at];
        node->ids = (Range){UINT32_MAX, 0};
        if (node->second_child != 0)
            node->ids = range_union(node[1].ids, tree->nodes.items[node->second_child].ids);
        for (uint32_t i = node->items.first; node->second_child == 0 && i < node->items.end; i++)
            node->ids = range_union(node->ids,
                                    (Range){tree->items.items[i].id, tree->items.items[i].id + 1});
    }
}

bool slab_tree_build(Task *task, SlabTree *tree, const Vec3 *vertices, ItemSpace space)
{
    const size_t count = tree->items.count;
    Builder builder = {.tree = tree, .vertices = vertices, .space = space};
    const bool has_room =
        LIST_APPEND(task, &builder.unsorted, &tree->items) &&
        bvh_layout_make(task, &builder.layout, count, MOST_IN_LEAF, centre_of, &builder) &&
        LIST_RESIZE(task, &builder.shapes, count) &&
        LIST_RESIZE(task, &builder.longest, builder.layout.nodes.count) &&
        LIST_RESIZE(task, &tree->nodes, builder.layout.nodes.count);
    if (has_room) {
        pool_run_slices(task->pool, count, ITEMS_PER_SLICE, sort_items, &builder);
        find_longest_items(&builder);
        pool_run_slices(task->pool, tree->nodes.count, NODES_PER_SLICE, make_nodes, &builder);
        find_id_ranges(tree);
    }
    bvh_layout_free(&builder.layout);
    LIST_FREE(&builder.unsorted);
    LIST_FREE(&builder.shapes);
    LIST_FREE(&builder.longest);
    return has_room && task_goes_on(task);
}

void slab_tree_free(SlabTree *tree)
{
    LIST_FREE(&tree->items);
    LIST_FREE(&tree->nodes);
}

void slab_tree_mark(const SlabTree *tree, uint32_t place, uint8_t *marks)
{
    const SlabNode *const nodes = tree->nodes.items;
    uint32_t at = 0;
    for (; nodes[at].second_child != 0;
         at = place < nodes[at + 1].items.end ? at + 1 : nodes[at].second_child)
        marks[at] = true;
    marks[at] = true;
}

void slab_search_begin(SlabSearch *search, const SlabTree *tree, Vec3 from, Vec3 to, double margin)
{
    search->part = (Interval){0, 1};
    search->focus = 0;
    search->ignored[0] = search->ignored[1] = NO_VERTEX - 1;
    search->ignored_ids = (Range){0, 0};
    search->marks = NULL;
    search->tree = tree;
    store_as_floats(from, search->start);
    store_as_floats(vec3_sub(to, from), search->way);
    search->margin = (float)margin + FLOAT_ERROR * (float)vec3_largest(from);
    search->sheet_margin = 0;
    search->leaf = (Range){0, 0};
    search->waiting[0] = (SlabVisit){0, 0, 1};
    search->waiting_count = tree->nodes.count > 0;
}

void slab_search_keep_near(SlabSearch *search, const Vec3 corners[3], double margin)
{
    double largest = 0;
    for (int i = 0; i < 3; i++) {
        store_as_floats(corners[i], search->sheet[i]);
        largest = real_max(largest, vec3_largest(corners[i]));
    }
    search->sheet_margin = (float)margin + FLOAT_ERROR * (float)largest;
}

static bool meets_sheet(const SlabSearch *search, const SlabNode *node)
{
    const __m128 margin = _mm_set1_ps(search->sheet_margin);
    const __m128 a = along_normals(node, search->sheet[0]);
    const __m128 b = along_normals(node, search->sheet[1]);
    const __m128 c = along_normals(node, search->sheet[2]);
    const __m128 low = _mm_sub_ps(_mm_min_ps(a, _mm_min_ps(b, c)), margin);
    const __m128 high = _mm_add_ps(_mm_max_ps(a, _mm_max_ps(b, c)), margin);
    return _mm_movemask_ps(_mm_or_ps(_mm_cmpgt_ps(low, _mm_loadu_ps(node->high)),
                                     _mm_cmplt_ps(high, _mm_loadu_ps(node->low)))) == 0;
}

/* Narrows a part of the segment to what is inside all the node's slabs. */
static inline bool enters(const SlabSearch *search, SlabVisit *visit)
{
    const SlabNode *const node = &search->tree->nodes.items[visit->node];
    const __m128 margin = _mm_set1_ps(search->margin);
    const __m128 start = along_normals(node, search->start);
    const __m128 way = _mm_add_ps(along_normals(node, search->way), _mm_set1_ps(1e-30F));
    const __m128 per_way = _mm_div_ps(_mm_set1_ps(1), way);
    const __m128 low =
        _mm_mul_ps(_mm_sub_ps(_mm_sub_ps(_mm_loadu_ps(node->low), margin), start), per_way);
    const __m128 high =
        _mm_mul_ps(_mm_sub_ps(_mm_add_ps(_mm_loadu_ps(node->high), margin), start), per_way);
    visit->from = highest_lane(_mm_max_ps(_mm_min_ps(low, high), _mm_set1_ps(visit->from)));
    visit->to = lowest_lane(_mm_min_ps(_mm_max_ps(low, high), _mm_set1_ps(visit->to)));
    const bool is_wanted = (visit->from <= visit->to) & (node->apex != search->ignored[0]) &
                           (node->apex != search->ignored[1]) &
                           !range_holds(search->ignored_ids, node->ids) &
                           (search->marks == NULL || search->marks[visit->node]);
    return is_wanted && (search->sheet_margin == 0 || meets_sheet(search, node));
}

static double distance_from_focus(const SlabSearch *search, SlabVisit visit)
{
    return fabs(0.5 * (double)(visit.from + visit.to) - search->focus);
}

/* Goes down to a leaf, or as far as the segment leads. The other children that it meets wait. */
static void descend(SlabSearch *search, SlabVisit visit)
{
    const SlabNode *const nodes = search->tree->nodes.items;
    while (nodes[visit.node].second_child != 0) {
        SlabVisit first = {visit.node + 1, visit.from, visit.to};
        SlabVisit second = {nodes[visit.node].second_child, visit.from, visit.to};
        const bool enters_first = enters(search, &first);
        const bool enters_second = enters(search, &second);
        if (enters_first && enters_second) {
            const bool swaps =
                distance_from_focus(search, second) < distance_from_focus(search, first);
            search->waiting[search->waiting_count++] = swaps ? first : second;
            visit = swaps ? second : first;
        } else if (enters_first || enters_second) {
            visit = enters_first ? first : second;
        } else {
            return;
        }
    }
    search->leaf = nodes[visit.node].items;
}

const SlabItem *slab_search_next(SlabSearch *search)
{
    for (;;) {
        while (search->leaf.first < search->leaf.end) {
            const SlabItem *const item = &search->tree->items.items[search->leaf.first++];
            if (!has_vertex(item, search->ignored[0]) && !has_vertex(item, search->ignored[1]) &&
                !range_holds(search->ignored_ids, (Range){item->id, item->id + 1}))
                return item;
        }
        if (search->waiting_count == 0)
            return NULL;
        SlabVisit visit = search->waiting[--search->waiting_count];
        visit.from = (float)real_max(visit.from, search->part.from * (1 - FLT_EPSILON));
        visit.to = (float)real_min(visit.to, search->part.to * (1 + FLT_EPSILON));
        if (visit.from <= visit.to)
            descend(search, visit);
    }
}
