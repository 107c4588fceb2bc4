/* The A-buffer's memory: for each pixel, a linked list of the facets that cover it. */
#ifndef ZBUFFER_ABUFFER_LAYERS_H
#define ZBUFFER_ABUFFER_LAYERS_H

#include "zbuffer/base/geometry.h"
#include "zbuffer/base/list.h"

enum { MOST_LAYERS = 50000000 };

typedef struct {
    uint32_t facet;
    float nearness;
    uint32_t next; /* its index among the row's layers, plus one; 0 ends the list */
} Layer;
typedef LIST(Layer) LayerList;

typedef struct {
    uint32_t newest; /* as `next` */
    uint32_t length;
} ListHead;

/* Start it zeroed. Each row has its own memory, so that threads can share out the rows. */
typedef struct {
    Box area;
    LIST(ListHead) heads;
    LIST(LayerList) rows;
} LayerLists;

/* Gives each pixel of the area an empty list. */
bool layers_clear(Task *task, LayerLists *lists, Box area);
void layers_free(LayerLists *lists);

static inline ListHead *layers_head(const LayerLists *lists, int column, int row)
{
    const Box area = lists->area;
    return &lists->heads.items[(size_t)(row - area.top) * (size_t)(area.right - area.left) +
                               (size_t)(column - area.left)];
}

static inline uint32_t layers_length(const LayerLists *lists, int column, int row)
{
    return box_holds(lists->area, column, row) ? layers_head(lists, column, row)->length : 0;
}

static inline bool layers_add(Task *task, const LayerLists *lists, int column, int row,
                              uint32_t facet, float nearness)
{
    LayerList *const own = &lists->rows.items[row - lists->area.top];
    ListHead *const head = layers_head(lists, column, row);
    if (!LIST_PUSH(task, own, ((Layer){facet, nearness, head->newest})))
        return false;
    *head = (ListHead){(uint32_t)own->count, head->length + 1};
    return true;
}

/* Copies a pixel's list, in the order in which its layers came. */
bool layers_copy(Task *task, const LayerLists *lists, int column, int row, LayerList *copy);

/* From far to near. At equal depth the lower number counts as the nearer. */
void layers_sort(LayerList *layers);

#endif
