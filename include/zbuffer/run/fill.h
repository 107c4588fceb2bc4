/* How methods write pixels. Each write is counted here. */
#ifndef ZBUFFER_RUN_FILL_H
#define ZBUFFER_RUN_FILL_H

#include "zbuffer/run/run.h"

/* The facet's plane is only for the styles that show depth or order. */
void fill_span(Run *run, int row, Span span, uint32_t facet, const DepthPlane *plane);
static inline void fill_pixel(Run *run, int column, int row, uint32_t facet,
                              const DepthPlane *plane)
{
    fill_span(run, row, (Span){column, column + 1}, facet, plane);
}

void fill_triangle(Run *run, const Triangle *triangle, Box within);
void fill_fragment(Run *run, uint32_t fragment);

typedef struct {
    double covered; /* by the fragment */
    double shown;   /* those of them that show its facet now */
    bool is_culled;
} FragmentPixels;

FragmentPixels fill_measure(const Run *run, uint32_t fragment);

/* `prepare` for a method whose step is one fragment. */
bool fill_prepare(Run *run);

/* `is_idle` and `tabulate` for a method that draws fragments. */
bool fill_is_idle(const Run *run, uint32_t step);
void fill_tabulate(const Run *run, Table *table);

/* For its `explain`: the line that drops the last step's back faces, if the settings have that. */
void fill_explain_culling(const Run *run, Algorithm *algorithm);

/* `report` for such a method. `wording` may use {facet}, {pixels}, {written} and {rejected}. */
Sentence fill_report(Run *run, TextId wording);

#endif
