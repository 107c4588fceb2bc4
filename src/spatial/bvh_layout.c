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

/* Gives each item its cell's place on Morton's curve through the box around them all. */
static void place_on_curve(const Builder *builder, Keyed *items, size_t count)
{
    Vec3 low = builder->centre_of(builder->context, items[0].value);
    Vec3 high = low;
    for (size_t i = 1; i < count; i++) {
        const Vec3 centre = builder->centre_of(builder->context, items[i].value);
        low = vec3_min(low, centre);
        high = vec3_max(high, centre);
    }
    const Vec3 size = vec3_sub(high, low);
    const double longest = real_max(size.x, real_max(size.y, size.z));
    const double scale = longest > 0 ? ((1 << CELL_BITS) - 1) / longest : 0;
    for (size_t i = 0; i < count; i++) {
        const Vec3 centre = builder->centre_of(builder->context, items[i].value);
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
