#ifndef ZBUFFER_BASE_SORT_H
#define ZBUFFER_BASE_SORT_H

#include "zbuffer/base/list.h"

typedef struct {
    uint32_t key, value;
} Keyed;

typedef LIST(Keyed) KeyedList;

/* Takes time in proportion to the count. Smallest key first; equal keys keep their order. `spare`
 * is working room. */
bool sort_by_key(Task *task, KeyedList *list, KeyedList *spare);

/* Sorts the values, of which there is at least one, and returns the middle one. */
double sort_median(double *values, size_t count);

#endif
