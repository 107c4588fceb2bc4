/* What Warnock's method holds between two steps. */
#ifndef ZBUFFER_WARNOCK_WARNOCK_H
#define ZBUFFER_WARNOCK_WARNOCK_H

#include "candidates.h"

typedef struct {
    Box box;
    Range inherited; /* its parent's candidates */
} Pending;

typedef struct {
    Candidates candidates;
    LIST(Pending) pending;
    LIST(Box) splits;
    Box box; /* of the last step, as are the rest */
    Range list;
    TextId decision; /* one of the five cases, by its sentence */
    uint32_t facet_count, facet_drawn;
} Warnock;

#endif
