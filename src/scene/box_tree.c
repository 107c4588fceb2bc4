#include "zbuffer/scene/box_tree.h"

#include "zbuffer/base/sort.h"

enum { CELL_BITS = 10, REFIT_SLICE = 1 << 14 };

static Vec3 centre_of(Bounds box)
{
    return (Vec3){(double)(box.low[0] + box.high[0]) / 2, (double)(box.low[1] + box.high[1]) / 2,
                  (double)(box.low[2] + box.high[2]) / 2};
}

/* Puts two zero bits after each of the ten bits of `cell`. */
static uint32_t spread_bits(uint32_t cell)
{
    cell = (cell | cell << 16) & 0x030000FFU;
    cell = (cell | cell << 8) & 0x0300F00FU;
    cell = (cell | cell << 4) & 0x030C30C3U;
    return (cell | cell << 2) & 0x09249249U;
}

typedef struct {
    BoxTree *tree;
    BoundsOfItem *bounds_of;
    const void *context;
} Builder;

/* Gives each item its cell's place on Morton's curve through the box around them all. */
static void place_on_curve(const Builder *builder, Keyed *items, size_t count)
{
    Vec3 low = centre_of(builder->bounds_of(builder->context, items[0].value));
    Vec3 high = low;
    for (size_t i = 1; i < count; i++) {
        const Vec3 centre = centre_of(builder->bounds_of(builder->context, items[i].value));
        low = vec3_min(low, centre);
        high = vec3_max(high, centre);
    }
    const Vec3 size = vec3_sub(high, low);
    const double longest = real_max(size.x, real_max(size.y, size.z));
    const double scale = longest > 0 ? ((1 << CELL_BITS) - 1) / longest : 0;
    for (size_t i = 0; i < count; i++) {
        const Vec3 centre = centre_of(builder->bounds_of(builder->context, items[i].value));
        const Vec3 cell = vec3_scale(vec3_sub(centre, low), scale);
        items[i].key = spread_bits((uint32_t)cell.x) << 2 | spread_bits((uint32_t)cell.y) << 1 |
                       spread_bits((uint32_t)cell.z);
    }
}

static int compare_keys(const void *left, const void *right)
{
    const Keyed *const a = left;
    const Keyed *const b = right;
    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return (a->value > b->value) - (a->value < b->value);
}

/* Where the keys' highest differing bit changes: that halves the space the items lie in. */
static size_t find_split(const Keyed *items, size_t count)
{
    const uint32_t differing = items[0].key ^ items[count - 1].key;
    if (differing == 0)
        return count / 2;
    const uint32_t bit = 1U << (31 - __builtin_clz(differing));
    size_t low = 0;
    size_t high = count - 1;
    while (high - low > 1) {
        const size_t middle = (low + high) / 2;
        if ((items[middle].key & bit) != 0)
            high = middle;
        else
            low = middle;
    }
    return high;
}

/* The depth is bounded: 30 key bits for each of a few refinements, then plain halving. */
static void add_nodes(const Builder *builder, Keyed *items, size_t count, int refinements)
{
    BoxTree *const tree = builder->tree;
    BoxNode *const node = &tree->items[tree->count++];
    node->item = count == 1 ? items[0].value : BOX_TREE_NO_ITEM;
    if (count > 1) {
        /* A crowd in one cell, such as a small model beside a far vertex, gets its own curve. */
        if (count > 8 && items[0].key == items[count - 1].key && refinements > 0) {
            refinements--;
            place_on_curve(builder, items, count);
            qsort(items, count, sizeof *items, compare_keys);
        }
        const size_t split = find_split(items, count);
        add_nodes(builder, items, split, refinements);
        add_nodes(builder, items + split, count - split, refinements);
    }
    node->skip = (uint32_t)tree->count;
}

bool box_tree_build(Task *task, BoxTree *tree, size_t item_count, BoundsOfItem *bounds_of,
                    const void *context)
{
    tree->count = 0;
    if (item_count == 0)
        return true;
    const Builder builder = {tree, bounds_of, context};
    KeyedList items = {0};
    KeyedList spare = {0};
    bool built = LIST_RESERVE(task, tree, 2 * item_count) && LIST_RESIZE(task, &items, item_count);
    if (built) {
        for (uint32_t item = 0; item < item_count; item++)
            items.items[item].value = item;
        place_on_curve(&builder, items.items, item_count);
        built = sort_by_key(task, &items, &spare);
    }
    if (built) {
        add_nodes(&builder, items.items, item_count, 3);
        box_tree_refit(task, tree, bounds_of, context);
    }
    LIST_FREE(&items);
    LIST_FREE(&spare);
    return built;
}

static void measure_leaves(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Builder *const builder = context;
    for (BoxNode *node = builder->tree->items + first; node < builder->tree->items + end; node++)
        if (node->item != BOX_TREE_NO_ITEM)
            node->bounds = builder->bounds_of(builder->context, node->item);
}

void box_tree_refit(Task *task, BoxTree *tree, BoundsOfItem *bounds_of, const void *context)
{
    Builder builder = {tree, bounds_of, context};
    pool_run_slices(task->pool, tree->count, REFIT_SLICE, measure_leaves, &builder);
    for (size_t at = tree->count; at-- > 0;) {
        BoxNode *const node = &tree->items[at];
        if (node->item != BOX_TREE_NO_ITEM)
            continue;
        const Bounds *const second = &tree->items[node[1].skip].bounds;
        node->bounds = node[1].bounds;
        for (int axis = 0; axis < 3; axis++)
            bounds_include_range(&node->bounds, axis, second->low[axis], second->high[axis]);
    }
}
