#include "layers.h"

#include "zbuffer/raster/triangle.h"

#include <stdlib.h>
#include <string.h>

static void free_rows(LayerLists *lists)
{
    for (size_t row = 0; row < lists->rows.count; row++)
        LIST_FREE(&lists->rows.items[row]);
    lists->rows.count = 0;
}

bool layers_clear(Task *task, LayerLists *lists, Box area)
{
    const size_t height = (size_t)(area.bottom - area.top);
    free_rows(lists);
    lists->area = (Box){0, 0, 0, 0};
    if (!LIST_RESIZE(task, &lists->heads, height * (size_t)(area.right - area.left)) ||
        !LIST_RESIZE(task, &lists->rows, height))
        return false;
    lists->area = area;
    memset(lists->heads.items, 0, lists->heads.count * sizeof(ListHead));
    memset(lists->rows.items, 0, height * sizeof(LayerList));
    return true;
}

void layers_free(LayerLists *lists)
{
    free_rows(lists);
    LIST_FREE(&lists->heads);
    LIST_FREE(&lists->rows);
    lists->area = (Box){0, 0, 0, 0};
}

bool layers_copy(Task *task, const LayerLists *lists, int column, int row, LayerList *copy)
{
    const uint32_t length = layers_length(lists, column, row);
    if (!LIST_RESIZE(task, copy, length))
        return false;
    uint32_t next = length > 0 ? layers_head(lists, column, row)->newest : 0;
    for (uint32_t place = length; place-- > 0; next = copy->items[place].next)
        copy->items[place] = lists->rows.items[row - lists->area.top].items[next - 1];
    return true;
}

static int compare_layers(const void *left, const void *right)
{
    const Layer *const a = left;
    const Layer *const b = right;
    return facet_wins(a->nearness, a->facet, b->nearness, b->facet) -
           facet_wins(b->nearness, b->facet, a->nearness, a->facet);
}

/* Most lists are very short, and insertion is the quickest for those. */
void layers_sort(LayerList *layers)
{
    enum { SHORT = 16 };
    Layer *const items = layers->items;
    if (layers->count > SHORT) {
        qsort(items, layers->count, sizeof *items, compare_layers);
        return;
    }
    for (size_t i = 1; i < layers->count; i++) {
        const Layer moved = items[i];
        size_t place = i;
        for (; place > 0 && compare_layers(&items[place - 1], &moved) > 0; place--)
            items[place] = items[place - 1];
        items[place] = moved;
    }
}
