#include "zbuffer/spatial/bvh_layout.h"

enum { CELL_BITS = 10, MOST_REFINEMENTS = 3 };

typedef struct {
    Task *task;
    BvhLayout *layout;
    uint32_t most_in_leaf;
    CentreOfItem *centre_of;
    const void *context;
} Builder;

/* Puts two zero bits after each of the ten bits of `cell`. */
static uint32_t spread_bits(uint32_t cell)
{
    cell = (cell | cell << 16) & 0x030000FFU;
    cell = (cell | cell << 8) & 0x0300F00FU;
    cell = (cell | cell << 4) & 0x030C30C3U;
    return (cell | cell << 2) & 0x09249249U;
}

typedef struct {
    const Builder *builder;
    Keyed *items;
    Vec3 low[POOL_MAX_THREADS], high[POOL_MAX_THREADS]; /* as each thread has found them */
    double scale;
} Curve;

static void measure_centres(void *context, size_t first, size_t end, int thread)
{
    Curve *const curve = context;
    Vec3 low = curve->low[thread];
    Vec3 high = curve->high[thread];
    for (size_t i = first; i < end; i++) {
        const Vec3 centre =
            curve->builder->centre_of(curve->builder->context, curve->items[i].value);
        low = vec3_min(low, centre);
        high = vec3_max(high, centre);
    }
    curve->low[thread] = low;
    curve->high[thread] = high;
}

static void make_keys(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Curve *const curve = context;
    for (size_t i = first; i < end; i++) {
        const Vec3 centre =
            curve->builder->centre_of(curve->builder->context, curve->items[i].value);
        const Vec3 cell = vec3_scale(vec3_sub(centre, curve->low[0]), curve->scale);
        curve->items[i].key = spread_bits((uint32_t)cell.x) << 2 |
                              spread_bits((uint32_t)cell.y) << 1 | spread_bits((uint32_t)cell.z);
    }
}

/* Gives each item its cell's place on Morton's curve through the box around them all. */
static void place_on_curve(const Builder *builder, Keyed *items, size_t count)
{
    enum { ITEMS_PER_SLICE = 1 << 14 };
    Pool *const pool = count > ITEMS_PER_SLICE ? builder->task->pool : NULL;
    Curve curve;
    curve.builder = builder;
    curve.items = items;
    for (int thread = 0; thread < pool_threads(pool); thread++)
        curve.low[thread] = curve.high[thread] =
            builder->centre_of(builder->context, items[0].value);
    pool_run_slices(pool, count, ITEMS_PER_SLICE, measure_centres, &curve);
    for (int thread = 1; thread < pool_threads(pool); thread++) {
        curve.low[0] = vec3_min(curve.low[0], curve.low[thread]);
        curve.high[0] = vec3_max(curve.high[0], curve.high[thread]);
    }
    const double longest = vec3_largest(vec3_sub(curve.high[0], curve.low[0]));
    curve.scale = longest > 0 ? ((1 << CELL_BITS) - 1) / longest : 0;
    pool_run_slices(pool, count, ITEMS_PER_SLICE, make_keys, &curve);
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
static bool add_nodes(const Builder *builder, Range places, int refinements)
{
    BvhLayout *const layout = builder->layout;
    Keyed *const items = layout->order.items + places.first;
    const uint32_t count = places.end - places.first;
    const size_t node = layout->nodes.count;
    if (!LIST_PUSH(builder->task, &layout->nodes, ((BvhLayoutNode){places, 0})))
        return false;
    if (count > builder->most_in_leaf) {
        /* A crowd in one cell, such as a small model beside a far vertex, gets its own curve. */
        if (count > 8 && items[0].key == items[count - 1].key && refinements > 0) {
            refinements--;
            place_on_curve(builder, items, count);
            qsort(items, count, sizeof *items, compare_keys);
        }
        const uint32_t split = places.first + (uint32_t)find_split(items, count);
        if (!add_nodes(builder, (Range){places.first, split}, refinements) ||
            !add_nodes(builder, (Range){split, places.end}, refinements))
            return false;
    }
    layout->nodes.items[node].skip = (uint32_t)layout->nodes.count;
    return true;
}

bool bvh_layout_make(Task *task, BvhLayout *layout, size_t item_count, uint32_t most_in_leaf,
                     CentreOfItem *centre_of, const void *context)
{
    if (item_count == 0)
        return true;
    if (!LIST_RESIZE(task, &layout->order, item_count))
        return false;
    const Builder builder = {task, layout, most_in_leaf, centre_of, context};
    for (uint32_t item = 0; item < item_count; item++)
        layout->order.items[item].value = item;
    place_on_curve(&builder, layout->order.items, item_count);
    KeyedList spare = {0};
    const bool is_sorted = sort_by_key(task, &layout->order, &spare);
    LIST_FREE(&spare);
    return is_sorted && add_nodes(&builder, (Range){0, (uint32_t)item_count}, MOST_REFINEMENTS);
}

void bvh_layout_free(BvhLayout *layout)
{
    LIST_FREE(&layout->order);
    LIST_FREE(&layout->nodes);
}
