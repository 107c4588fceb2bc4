/* Why a pixel has its colour: the facets that met it, and what the method did with each. */
#ifndef ZBUFFER_STAGE_HISTORY_H
#define ZBUFFER_STAGE_HISTORY_H

#include "zbuffer/run/run.h"

typedef struct {
    uint32_t facet;
    uint32_t step; /* that dealt with it; 0 for a method that fills no pixels */
    double depth;  /* its X at the pixel's centre */
    bool is_written, is_culled, is_nearest;
} Hit;

typedef LIST(Hit) History;

/* Lists the whole run's hits in its order. It repeats the run, and leaves `run` as it is. */
bool history_trace(const Run *run, int column, int row, History *history);

enum { NEIGHBOURHOOD_SIDE = 5 };

/* The depths of what the pixels around one show now, which is what a Z-buffer would hold. */
typedef struct {
    uint32_t facets[NEIGHBOURHOOD_SIDE][NEIGHBOURHOOD_SIDE];
    double depths[NEIGHBOURHOOD_SIDE][NEIGHBOURHOOD_SIDE];
} Neighbourhood;

Neighbourhood history_neighbourhood(const Run *run, int column, int row);

#endif
