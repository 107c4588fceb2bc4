#include "zbuffer/base/sort.h"

#include <string.h>

/* A radix sort deals the items into piles by one byte of the key, and never compares two. */
enum { PILES = 256, HIGHEST_SHIFT = 24, FEW_ITEMS = 1 << 15 };

/* `ends` gets where each pile ends. Items within a pile keep their order. */
static void deal(const Keyed *from, Keyed *to, size_t count, int shift, size_t ends[PILES])
{
    memset(ends, 0, PILES * sizeof *ends);
    for (size_t i = 0; i < count; i++)
        ends[from[i].key >> shift & (PILES - 1)]++;
    for (size_t pile = 0, start = 0; pile < PILES; pile++) {
        const size_t size = ends[pile];
        ends[pile] = start;
        start += size;
    }
    for (size_t i = 0; i < count; i++)
        to[ends[from[i].key >> shift & (PILES - 1)]++] = from[i];
}

/* From the lowest byte up, leaving out those in which all keys agree. The result goes to `out`,
 * which is one of the two arrays. */
static void sort_bytewise(Keyed *items, Keyed *spare, size_t count, Keyed *out)
{
    uint32_t differing = 0;
    for (size_t i = 1; i < count; i++)
        differing |= items[i].key ^ items[0].key;
    size_t ends[PILES];
    for (int shift = 0; shift <= HIGHEST_SHIFT; shift += 8) {
        if ((differing >> shift & (PILES - 1)) == 0)
            continue;
        Keyed *const dealt = spare;
        deal(items, dealt, count, shift, ends);
        spare = items;
        items = dealt;
    }
    if (items != out)
        memcpy(out, items, count * sizeof *items);
}

typedef struct {
    Keyed *items, *spare;
    size_t ends[PILES];
} Piles;

static void sort_pile(void *context, size_t pile, int thread)
{
    (void)thread;
    const Piles *const piles = context;
    const size_t first = pile == 0 ? 0 : piles->ends[pile - 1];
    sort_bytewise(piles->spare + first, piles->items + first, piles->ends[pile] - first,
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
    /* A long list goes by its highest byte first: each pile then fits a cache, and a thread. */
    Piles piles = {.items = list->items, .spare = spare->items};
    deal(list->items, spare->items, list->count, HIGHEST_SHIFT, piles.ends);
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
