/* Growing arrays. A zeroed list is empty. A list keeps its memory when it shrinks, so one frame's
 * memory serves the next. The macros that take a task yield false when memory runs out. */
#ifndef ZBUFFER_BASE_LIST_H
#define ZBUFFER_BASE_LIST_H

#include "zbuffer/base/task.h"

#include <stdlib.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

#define LIST(Item)                                                                                 \
    struct {                                                                                       \
        Item *items; /* NOLINT(bugprone-macro-parentheses): a type */                              \
        size_t count, capacity;                                                                    \
    }

typedef LIST(uint32_t) IndexList;
typedef LIST(uint8_t) ByteList;
typedef LIST(char) CharList;

/* Returns the items, moved if need be. On failure it leaves them, and `capacity`, as they were. */
void *list_grow(Task *task, void *items, size_t *capacity, size_t wanted, size_t item_size);

#define LIST_RESERVE(task, list, wanted)                                                           \
    (((list)->items != NULL && (wanted) <= (list)->capacity) ||                                    \
     ((list)->items =                                                                              \
          list_grow(task, (list)->items, &(list)->capacity, wanted, sizeof *(list)->items),        \
      (list)->items != NULL && (wanted) <= (list)->capacity))

/* New items are not initialised. */
#define LIST_RESIZE(task, list, wanted)                                                            \
    (LIST_RESERVE(task, list, wanted) && ((list)->count = (wanted), true))

#define LIST_PUSH(task, list, item)                                                                \
    (LIST_RESERVE(task, list, (list)->count + 1) && ((list)->items[(list)->count++] = (item), true))

#define LIST_APPEND(task, list, more)                                                              \
    ((more)->count == 0 || (LIST_RESERVE(task, list, (list)->count + (more)->count) &&             \
                            (memcpy((list)->items + (list)->count, (more)->items,                  \
                                    (more)->count * sizeof *(list)->items),                        \
                             (list)->count += (more)->count, true)))

/* Past the last item. An empty list may have NULL for its items, and C adds nothing to that. */
#define LIST_END(list) ((list)->count > 0 ? (list)->items + (list)->count : (list)->items)

#define LIST_FREE(list)                                                                            \
    (free((list)->items), (list)->items = NULL, (list)->count = (list)->capacity = 0)

/* The indices from `first` up to, but without, `end`. */
typedef struct {
    uint32_t first, end;
} Range;

static inline Range range_union(Range a, Range b)
{
    return (Range){a.first < b.first ? a.first : b.first, a.end > b.end ? a.end : b.end};
}

static inline bool range_holds(Range outer, Range inner)
{
    return (inner.first >= outer.first) & (inner.end <= outer.end);
}

#endif
