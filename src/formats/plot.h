/* From loose segments to a pen's journey, stage by stage. Lengths are millimetres on the paper. */
#ifndef ZBUFFER_FORMATS_PLOT_H
#define ZBUFFER_FORMATS_PLOT_H

#include "zbuffer/methods/run.h"

/* No plotter can tell this apart, and the file has no finer digits. */
#define PLOT_GRAIN 0.001

typedef LIST(Vec2) PointList;

/* A closed path ends in its first point. */
typedef struct {
    PointList points;
    LIST(Range) paths;
} Paths;

void paths_free(Paths *paths);

static inline bool path_is_closed(const Vec2 *points, size_t count)
{
    return count > 3 && points[0].x == points[count - 1].x && points[0].y == points[count - 1].y;
}

static inline double path_length(const Vec2 *points, size_t count)
{
    double length = 0;
    for (size_t i = 1; i < count; i++)
        length += vec2_distance(points[i - 1], points[i]);
    return length;
}

/* Keeps of each stroke what no earlier one covers: in `kept[0]` up to `split`, then in `kept[1]`.
 */
bool plot_drop_overlaps(Task *task, const StrokeList *strokes, double tolerance, size_t split,
                        StrokeList kept[2]);

/* Joins strokes end to end, into as few paths as can be. */
bool plot_join(Task *task, const StrokeList *strokes, Paths *paths);

/* Drops the points that lie on a straight stretch. */
void plot_straighten(Paths *paths);

/* Orders and turns the paths so that each starts near where the last ended. `pen` moves on. */
bool plot_order(Task *task, Paths *paths, Vec2 *pen);

/* Replaces each path by dashes, with one at both its ends. */
bool plot_dash(Task *task, Paths *paths, double dash, double gap);

#endif
