/* The facets that may show in a rectangle, and the questions that Warnock's method asks of them.
 *
 * A list of candidates is a Range of places in one array, where each rectangle's list follows its
 * parent's. It holds triangles, and those of one facet stand together. */
#ifndef ZBUFFER_RUN_CANDIDATES_H
#define ZBUFFER_RUN_CANDIDATES_H

#include "zbuffer/run/run.h"

/* Start it zeroed. */
typedef struct {
    TriangleList triangles;
    LIST(Sides) sides; /* of each triangle */
    IndexList lists;
    TriangleList later_half; /* working room */
} Candidates;

/* Takes every triangle that can cover a pixel, in the order of their facets. */
bool candidates_collect(const Run *run, Candidates *candidates);
void candidates_free(Candidates *candidates);

static inline const Triangle *candidate_at(const Candidates *candidates, uint32_t place)
{
    return &candidates->triangles.items[candidates->lists.items[place]];
}

/* Forgets every list, and makes one of all the triangles. */
bool candidates_list_all(Task *task, Candidates *candidates, Range *all);

/* Lists those of `parent` that reach into the box. This overwrites the lists after `parent`. */
bool candidates_in_box(Task *task, Candidates *candidates, Range parent, Box box, Range *found);

uint32_t candidates_count_facets(const Candidates *candidates, Range list);

/* The triangles of the facet that is nearest at the top left pixel of the list's box; none if
 * nothing covers that pixel. */
Range candidates_nearest(Run *run, const Candidates *candidates, Range list, Box box);

/* Lists its facets, and says of each whether it surrounds the box. */
void candidates_tabulate(const Candidates *candidates, Range list, Box box, uint32_t drawn,
                         Table *table);

/* Whether the facet covers the whole box. It may say no for one of very many triangles. */
bool candidate_surrounds(const Candidates *candidates, Range facet, Box box);

/* Whether the facet's planes are in front of all the list's others, in the whole box. */
bool candidate_is_in_front(Run *run, const Candidates *candidates, Range facet, Range list,
                           Box box);

#endif
