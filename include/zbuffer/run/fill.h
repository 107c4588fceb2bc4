/* How methods write pixels. Every write passes here, to be counted. */
#ifndef ZBUFFER_RUN_FILL_H
#define ZBUFFER_RUN_FILL_H

#include "zbuffer/run/run.h"

void fill_span(Run *run, int row, Span span, uint32_t facet);
void fill_triangle(Run *run, const Triangle *triangle, Box within);
void fill_facet(Run *run, uint32_t facet);

typedef struct {
    double covered; /* by the facet */
    double shown;   /* those of them that show it now */
} FacetPixels;

FacetPixels fill_measure(const Run *run, uint32_t facet);

/* The facets at `places` in the run's order, all at once, tested if the run has a depth plane. */
bool fill_in_bulk(Run *run, Range places);

/* `prepare` and `fast_forward` for a method whose step is one facet. */
bool fill_prepare_facet_steps(Run *run);
bool fill_fast_forward(Run *run, uint32_t target);

/* Reports the last step of such a method as `kind`, unless the facet covered no pixel. */
void fill_report_facet(const Run *run, ReportKind kind, Report *report);

#endif
