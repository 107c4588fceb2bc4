/* The facets that may show in a rectangle, and the questions that Warnock's method asks of them.
 *
 * A list of candidates is a Range of places. The first places hold every triangle, and after those
 * each rectangle's list follows its parent's. The triangles of one facet stand together. */
#ifndef ZBUFFER_WARNOCK_CANDIDATES_H
#define ZBUFFER_WARNOCK_CANDIDATES_H

#include "zbuffer/run/run.h"

/* It has at hand what is asked most often, so that going through a list reads nothing else. */
typedef struct {
    int16_t left, top, right, bottom; /* its box */
    uint32_t triangle, facet;
} Candidate;

/* Start it zeroed. */
typedef struct {
    TriangleList triangles;
    LIST(Sides) sides;   /* of each triangle */
    LIST(Candidate) all; /* the first places. Threads may share these three lists */
    LIST(Candidate) lists;
    TriangleList later_half; /* working room */
    Box picture;
} Candidates;

/* Takes every triangle that can cover a pixel, in the order of their facets. */
bool candidates_collect(const Run *run, Candidates *candidates);
void candidates_free(Candidates *candidates);

static inline const Candidate *candidates_from(const Candidates *candidates, uint32_t place)
{
    return place < candidates->all.count ? &candidates->all.items[place]
                                         : &candidates->lists.items[place - candidates->all.count];
}

static inline const Triangle *candidate_at(const Candidates *candidates, uint32_t place)
{
    return &candidates->triangles.items[candidates_from(candidates, place)->triangle];
}

static inline Range candidates_all(const Candidates *candidates)
{
    return (Range){0, (uint32_t)candidates->all.count};
}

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
