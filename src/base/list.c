#include "zbuffer/base/list.h"

#include "zbuffer/base/system.h"

void *list_grow(Task *task, void *items, size_t *capacity, size_t wanted, size_t item_size)
{
    /* Growing by half keeps pushes cheap; a list sized in one go gets no more than it asks. */
    const size_t roomy = *capacity + *capacity / 2 + 16;
    const size_t count = wanted > roomy ? wanted : roomy;
    void *const grown = count <= SIZE_MAX / item_size ? realloc(items, count * item_size) : NULL;
    if (grown == NULL) {
        task_out_of_memory(task);
        return items;
    }
    system_expect_filling(grown, count * item_size);
    *capacity = count;
    return grown;
}
