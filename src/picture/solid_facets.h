/* Which facets need outlines: those that the picture shows, but for the ones so small or thin that
 * their lines would leave nothing of them. Those are inked by their pixels. */
#ifndef ZBUFFER_PICTURE_SOLID_FACETS_H
#define ZBUFFER_PICTURE_SOLID_FACETS_H

#include "pen.h"

enum { TO_TRACE = 1, SOLID = 2 };

/* Gives each facet its state, in the cache's `facet_states`. It says whether any is SOLID. */
bool solid_facets_find(const Pen *pen, bool *has_any);

/* Inks them, and makes those at the rim of a patch TO_TRACE as well. */
void solid_facets_ink(const Pen *pen);

static inline unsigned state_of(const atomic_uchar *states, uint32_t facet)
{
    return atomic_load_explicit(&states[facet], memory_order_relaxed);
}

#endif
