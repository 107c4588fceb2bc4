/* From loose strokes to a pen's journey, stage by stage. Lengths are millimetres on the paper. */
#ifndef ZBUFFER_PLOT_PLOT_H
#define ZBUFFER_PLOT_PLOT_H

#include "zbuffer/run/run.h"

/* No plotter can tell this apart, and the file has no finer digits. */
#define PLOT_GRAIN 0.001

/* As the first of a run's kinds of strokes. */
enum { LAYER_VISIBLE, LAYER_HIDDEN, LAYER_TANGENT, LAYER_COUNT };

static inline double layer_pen(int layer, double pen)
{
    return layer == LAYER_TANGENT ? pen / 2 : pen;
}

/* The nudge keeps a tidy number from lying just between two grains, where rounding would choose. */
static inline int32_t grains_in(double length)
{
    return (int32_t)lrint(length / PLOT_GRAIN + 1e-4);
}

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

static inline double paths_length_of(const Paths *paths, size_t path)
{
    const Range range = paths->paths.items[path];
    return path_length(paths->points.items + range.first, range.end - range.first);
}

static inline uint32_t key_longest_first(double length)
{
    return ~(uint32_t)real_min(length / PLOT_GRAIN + 0.5001, UINT32_MAX);
}

bool paths_sort_longest_first(Task *task, Paths *paths);

/* Replaces `strokes` by the paths' steps. */
bool paths_to_strokes(Task *task, const Paths *paths, StrokeList *strokes);

typedef struct {
    double pen;
    double blur;             /* how far apart the model's own rounding may have set one line */
    const StrokeList *rough; /* those of the visible strokes that may be mere wrinkles of a scan */
    bool is_features;        /* and not every edge of a mesh */
} PlotRules;

/* All the stages, in order. It uses up the strokes. */
bool plot_plan(Task *task, StrokeList strokes[LAYER_COUNT], const PlotRules *rules,
               Paths layers[LAYER_COUNT]);

/* Strokes whose ends are on the grain, where equal ends are one point. None is there twice, and
 * their order depends only on their places. */
typedef struct {
    PointList points;
    IndexList ends;    /* stroke s runs from point ends[2 s] to point ends[2 s + 1] */
    IndexList degrees; /* for each point: how many ends it is */
} PlotGraph;

/* Start with a zeroed graph, and free it whatever this returns. */
bool plot_graph_make(Task *task, const StrokeList *strokes, PlotGraph *graph);
void plot_graph_free(PlotGraph *graph);

typedef enum {
    JOIN_FEWEST,  /* into as few paths as can be */
    JOIN_BRANCHES /* only where exactly two strokes meet */
} JoinRule;

typedef struct {
    uint32_t
        points[2];    /* equal numbers are the same point; each is below twice the strokes' count */
    bool is_loose[2]; /* it meets nothing */
    bool is_lone_loop;
} PathEnds;

typedef LIST(PathEnds) PathEndsList;

/* Fills empty `paths`, and `ends` for each of them unless it is NULL. */
bool plot_join(Task *task, const StrokeList *strokes, JoinRule rule, Paths *paths,
               PathEndsList *ends);

typedef struct {
    double distance;
    double least_cut;  /* lines that are close for less than this only meet or cross */
    bool takes_wedges; /* also lines that run together and then part, not just those on one line */
} Thinning;

/* Leaves of each stroke what no earlier one has drawn, in this layer or one before it. */
bool plot_thin(Task *task, StrokeList strokes[LAYER_COUNT], Thinning thinning);

/* Joins each loose end to the nearest other line within `reach`. */
bool plot_attach(Task *task, StrokeList *strokes, double reach);

/* Drops the short dead ends that consist of `rough` strokes. */
bool plot_drop_wrinkles(Task *task, StrokeList *strokes, const StrokeList *rough, double pen);

/* Drops the spurs, specks and bubbles that lie within `reach` of other ink. `dropped` gathers
 * points along them, and every one of those stays within that reach too, through all later calls.
 */
bool plot_prune(Task *task, StrokeList *strokes, double reach, PointList *dropped);

/* Makes each path at least as long as the pen is wide. The smallest become dots. */
bool plot_pad_specks(Task *task, Paths *paths, double pen);

/* Drops the points that lie on a straight stretch. */
void plot_straighten(Paths *paths);

void plot_drop_shorter(Paths *paths, double length);

/* Orders and turns the paths so that each starts near where the last ended. `pen` moves on. */
bool plot_order(Task *task, Paths *paths, Vec2 *pen);

/* Replaces each path by dashes, with one at both its ends. */
bool plot_dash(Task *task, Paths *paths, double dash, double gap);

#endif
