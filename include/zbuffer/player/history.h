/* Why a pixel has its colour: the facets that met it, and what the method did with each. */
#ifndef ZBUFFER_PLAYER_HISTORY_H
#define ZBUFFER_PLAYER_HISTORY_H

#include "zbuffer/methods/run.h"

typedef struct {
    uint32_t facet;
    uint32_t step; /* that dealt with it; 0 for a method that fills no pixels */
    double depth;  /* its X at the pixel's centre */
    bool is_written, is_culled, is_nearest;
} Meeting;

typedef LIST(Meeting) History;

/* Lists the whole run's meetings in its order. It repeats the run, and leaves `run` as it is. */
bool history_trace(const Run *run, MethodId method, int column, int row, History *history);

enum { PATCH_SIDE = 5 };

/* The depths of what the pixels around one show now, which is what a Z-buffer would hold. */
typedef struct {
    uint32_t facets[PATCH_SIDE][PATCH_SIDE];
    double depths[PATCH_SIDE][PATCH_SIDE];
} Patch;

Patch history_patch(const Run *run, int column, int row);

#endif
