/* A small binary tree, as it is to be drawn beside the picture. */
#ifndef ZBUFFER_RUN_CHART_H
#define ZBUFFER_RUN_CHART_H

#include <stdbool.h>
#include <stdint.h>

enum { MOST_CHARTED = 20, NO_PARENT = -1 };

typedef struct {
    int parent, depth;
    uint32_t facet; /* the first in its plane; 0 if the plane only divides */
    uint32_t part;  /* of that facet, from 1; 0 if it is whole */
    bool has_more;
    bool goes_on;  /* to children that are not in the chart */
    uint32_t step; /* that paints its first fragment */
    bool eye_is_in_front;
    bool is_done, is_on_path, is_current;
} ChartNode;

/* Each node comes after those in front of it, and before those behind it. That order is the same
 * from wherever the scene is seen. */
typedef struct {
    ChartNode nodes[MOST_CHARTED];
    int count;
    bool is_partial;
} Chart;

#endif
