/* Why a pixel has its colour: the facets that met it, and what the method did with each. */
#ifndef ZBUFFER_RUN_HISTORY_H
#define ZBUFFER_RUN_HISTORY_H

#include "zbuffer/run/run.h"

typedef struct {
    uint32_t facet;
    uint32_t step; /* that dealt with it; 0 for a method that fills no pixels */
    double depth;  /* its X at the pixel's centre */
    double stored; /* that X as a limited buffer holds it */
    bool is_tied;  /* it lost because the buffer held the same value */
    bool is_written, is_culled, is_nearest;
} Hit;

typedef LIST(Hit) History;

/* Lists the whole run's hits in its order. It repeats the run, and leaves `run` as it is. */
bool history_trace(const Run *run, int column, int row, History *history);

typedef struct {
    uint32_t facet;
    double depth, stored;
} Cell;

/* The facet's depth at a pixel. The cell is empty if it does not cover that pixel. */
Cell history_cell(const Run *run, uint32_t facet, int column, int row);

enum { NEIGHBOURHOOD_SIDE = 5 };

/* The depths of what the pixels around one show now, which is what a Z-buffer would hold. */
typedef struct {
    Cell cells[NEIGHBOURHOOD_SIDE][NEIGHBOURHOOD_SIDE];
} Neighbourhood;

Neighbourhood history_neighbourhood(const Run *run, int column, int row);

#endif
