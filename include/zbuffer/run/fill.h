/* How methods write pixels. Every write passes here, to be counted. */
#ifndef ZBUFFER_RUN_FILL_H
#define ZBUFFER_RUN_FILL_H

#include "zbuffer/run/run.h"

void fill_span(Run *run, int row, Span span, uint32_t facet);
void fill_triangle(Run *run, const Triangle *triangle, Box within);
void fill_fragment(Run *run, uint32_t fragment);

typedef struct {
    double covered; /* by the fragment */
    double shown;   /* those of them that show its facet now */
    bool is_culled;
} FragmentPixels;

FragmentPixels fill_measure(const Run *run, uint32_t fragment);

/* The whole facets at `places` in the run's order, all at once. They are tested if the run has a
 * depth buffer. */
bool fill_in_bulk(Run *run, Range places);

/* `prepare` for a method whose step is one fragment, and `fast_forward` if none is split. */
bool fill_prepare(Run *run);
bool fill_fast_forward(Run *run, uint32_t target);

/* Whether the fragments at these places are all culled, or off the picture. */
bool fill_draws_nothing(const Run *run, Range places);

/* `is_idle` and `tabulate` for such a method. */
bool fill_is_idle(const Run *run, uint32_t step);
void fill_tabulate(const Run *run, Table *table);

/* `report` for such a method. `wording` may use {facet}, {pixels}, {written} and {rejected}. */
Sentence fill_report(Run *run, TextId wording);

#endif
