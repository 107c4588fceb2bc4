/* Disjoint sets of numbered items, also known as union-find. Each item points to a leader in its
 * set. Following the leaders ends at one that leads itself, and that one names the set. */
#ifndef ZBUFFER_BASE_SETS_H
#define ZBUFFER_BASE_SETS_H

#include "zbuffer/base/list.h"

/* Puts each item in a set of its own. */
static inline bool sets_reset(Task *task, IndexList *leaders, size_t count)
{
    if (!LIST_RESIZE(task, leaders, count))
        return false;
    for (uint32_t item = 0; item < count; item++)
        leaders->items[item] = item;
    return true;
}

/* It shortens the way as it goes, which keeps later calls quick. */
static inline uint32_t sets_find(const IndexList *leaders, uint32_t item)
{
    uint32_t *const leader = leaders->items;
    while (leader[item] != item) {
        leader[item] = leader[leader[item]];
        item = leader[item];
    }
    return item;
}

/* The lowest item of the two sets names their union. */
static inline void sets_join(const IndexList *leaders, uint32_t a, uint32_t b)
{
    a = sets_find(leaders, a);
    b = sets_find(leaders, b);
    leaders->items[a < b ? b : a] = a < b ? a : b;
}

#endif
