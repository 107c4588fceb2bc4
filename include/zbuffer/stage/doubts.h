/* The cells of a task on the grid that only a rule can decide: a sample on an edge, and a tie. */
#ifndef ZBUFFER_STAGE_DOUBTS_H
#define ZBUFFER_STAGE_DOUBTS_H

#include "zbuffer/run/run.h"

/* A larger scene is no task to work by hand. */
enum { MOST_TASK_FACETS = 12, MOST_TASK_CORNERS = 48, MOST_DOUBTS = 6 };

typedef struct {
    Sentence items[MOST_DOUBTS]; /* where there are more, the last says how many */
    int count;
} Doubts;

bool run_is_grid_task(const Run *run);

/* A vertex as its column, row and depth, where cell (c, r) is sampled at (c + 0.5, r + 0.5). False
 * if it is clipped. */
bool place_in_cells(const Camera *camera, Vec3 vertex, Vec3 *place);

/* None unless it is a grid task whose numbers are as they were typed: not fitted, and not turned.
 */
Doubts doubts_find(const Run *run);

#endif
