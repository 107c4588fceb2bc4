/* Why a pixel has its colour: the facets that met it, and what the method did with each. */
#ifndef ZBUFFER_RUN_HISTORY_H
#define ZBUFFER_RUN_HISTORY_H

#include "zbuffer/run/run.h"

typedef struct {
    uint32_t facet;
    uint32_t step; /* that dealt with it; 0 for a method that fills no pixels */
    double depth;  /* its X at the pixel's centre */
    float nearness;
    double stored;        /* that X as a limited buffer holds it */
    uint32_t listed_step; /* that put it in the pixel's list, if the method keeps one */
    uint32_t listed; /* then hit i names the hit that is i-th in the list before it is sorted */
    bool is_tied;    /* it lost because the buffer held the same value */
    bool is_written, is_culled, is_nearest;
} Hit;

typedef LIST(Hit) History;

/* Lists the whole run's hits in its order; those from a list in the order in which they are drawn.
 * It repeats the run, and leaves `run` as it is. */
bool history_trace(const Run *run, int column, int row, History *history);

/* The step at which the index-th hit met the pixel, in the order in which they met it. */
static inline uint32_t history_step_of_row(const History *history, size_t index)
{
    const Hit *const hit = &history->items[index];
    return hit->listed_step > 0 ? history->items[hit->listed].listed_step : hit->step;
}

/* Whether the pixel is one of the fragment's own, if nothing is culled. */
bool history_is_in_fragment(const Run *run, uint32_t fragment, int column, int row);

typedef struct {
    uint32_t facet;
    float nearness; /* which is what methods compare */
    double depth, stored;
} Cell;

/* The facet's depth at a pixel. The cell is empty if it does not cover that pixel. */
Cell history_cell(const Run *run, uint32_t facet, int column, int row);

/* Makes the depths of facets at one pixel agree with who wins. They are exact, and so may disagree
 * where snapping has decided. Then all of them become the depths that were compared. */
void history_reconcile(const Run *run, Cell *cells, size_t count);

/* How many decimals show the depths of these hits apart, but at least `least`. */
int history_decimals(const History *history, int least);

enum { NEIGHBOURHOOD_SIDE = 5 };

/* The depths of what the pixels around one show now, which is what a Z-buffer would hold. */
typedef struct {
    Cell cells[NEIGHBOURHOOD_SIDE][NEIGHBOURHOOD_SIDE];
} Neighbourhood;

Neighbourhood history_neighbourhood(const Run *run, int column, int row);

#endif
