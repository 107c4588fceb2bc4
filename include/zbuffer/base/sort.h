/* Sorting by a 32-bit key, in time proportional to the count. */
#ifndef ZBUFFER_BASE_SORT_H
#define ZBUFFER_BASE_SORT_H

#include "zbuffer/base/list.h"

typedef struct {
    uint32_t key, value;
} Keyed;

typedef LIST(Keyed) KeyedList;

/* Smallest key first; equal keys keep their order. `spare` is working room. */
bool sort_by_key(Task *task, KeyedList *list, KeyedList *spare);

#endif
