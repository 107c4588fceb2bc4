#include "zbuffer/base/sort.h"

#include "zbuffer/base/read_ahead.h"

#include <string.h>

/* A radix sort deals the items into piles by one byte of the key, and never compares two. */
enum { PILES = 256, HIGHEST_SHIFT = 24, FEW_ITEMS = 1 << 15, PARTS = 8 };

/* For each pile: first its size, and then the place for its next item. */
typedef size_t Tally[PILES];

static void count_piles(const Keyed *items, size_t count, int shift, Tally sizes)
{
    memset(sizes, 0, sizeof(Tally));
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++)
        sizes[items[i].key >> shift & (PILES - 1)]++;
}

/* In each pile, a part's items come after those of the part before. */
static inline void place_piles(Tally *parts, size_t part_count)
{
    for (size_t pile = 0, start = 0; pile < PILES; pile++) {
        for (size_t part = 0; part < part_count; part++) {
            const size_t size = parts[part][pile];
            parts[part][pile] = start;
            start += size;
        }
    }
}

/* Items within a pile keep their order. */
static void deal(const Keyed *from, Keyed *to, size_t count, int shift, Tally places)
{
#pragma GCC unroll 4
    for (size_t i = 0; i < count; i++) {
        const Keyed item = from[i];
        Keyed *const place = &to[places[item.key >> shift & (PILES - 1)]++];
        __builtin_prefetch((const void *)((uintptr_t)place + CACHE_LINE_BYTES),
                           1); /* the pile's next */
        *place = item;
    }
}

/* From the lowest byte up, leaving out those in which all keys agree. The result goes to `out`,
 * which is one of the two arrays. */
static void sort_bytewise(Keyed *items, Keyed *spare, size_t count, Keyed *out)
{
    uint32_t differing = 0;
    for (size_t i = 1; i < count; i++)
        differing |= items[i].key ^ items[0].key;
    Tally tally;
    for (int shift = 0; shift <= HIGHEST_SHIFT; shift += 8) {
        if ((differing >> shift & (PILES - 1)) == 0)
            continue;
        Keyed *const dealt = spare;
        count_piles(items, count, shift, tally);
        place_piles(&tally, 1);
        deal(items, dealt, count, shift, tally);
        spare = items;
        items = dealt;
    }
    if (items != out)
        memcpy(out, items, count * sizeof *items);
}

/* A long list goes by its highest byte first: each pile then fits a cache, and a thread. */
typedef struct {
    Keyed *items, *spare;
    size_t part_size;
    Tally parts[PARTS];
} Piles;

static void count_part(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    Piles *const piles = context;
    count_piles(piles->items + first, end - first, HIGHEST_SHIFT,
                piles->parts[first / piles->part_size]);
}

static void deal_part(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    Piles *const piles = context;
    deal(piles->items + first, piles->spare, end - first, HIGHEST_SHIFT,
         piles->parts[first / piles->part_size]);
}

static void sort_pile(void *context, size_t pile, int thread)
{
    (void)thread;
    const Piles *const piles = context;
    const size_t *const ends = piles->parts[PARTS - 1];
    const size_t first = pile == 0 ? 0 : ends[pile - 1];
    sort_bytewise(piles->spare + first, piles->items + first, ends[pile] - first,
                  piles->items + first);
}

bool sort_by_key(Task *task, KeyedList *list, KeyedList *spare)
{
    if (!LIST_RESIZE(task, spare, list->count))
        return false;
    if (list->count <= FEW_ITEMS) {
        sort_bytewise(list->items, spare->items, list->count, list->items);
        return true;
    }
    Piles piles = {list->items, spare->items, .part_size = list->count / PARTS + 1};
    pool_run_slices(task->pool, list->count, piles.part_size, count_part, &piles);
    place_piles(piles.parts, PARTS);
    pool_run_slices(task->pool, list->count, piles.part_size, deal_part, &piles);
    pool_run(task->pool, PILES, sort_pile, &piles);
    return task_goes_on(task);
}

static int compare_values(const void *left, const void *right)
{
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

double sort_median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, compare_values);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}
