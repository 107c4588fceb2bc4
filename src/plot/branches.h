/* A drawing as branches, the lines between the points where three or more meet or one ends, ready
 * for the question "what ink is near this point?". */
#ifndef ZBUFFER_PLOT_BRANCHES_H
#define ZBUFFER_PLOT_BRANCHES_H

#include "zbuffer/plot/plot.h"

#include "zbuffer/spatial/slab_tree.h"

typedef struct {
    Paths paths;
    PathEndsList ends;
    LIST(Vec3) points;     /* the paths'; z is 0 */
    LIST(double) mileages; /* for each point: how far along its path it is */
    SlabTree tree;         /* of the steps; the ids are paths */
    ByteList is_dropped;
} Branches;

/* A place on a step. */
typedef struct {
    uint32_t step; /* the index of its first point */
    double share;
    uint32_t path;
} Foot;

typedef LIST(Foot) FootList;

typedef struct {
    uint32_t path;
    Interval own; /* the mileages on that path which do not count as other ink */
    double reach;
    bool wants_nearest; /* or else any will do */
} InkQuery;

/* Start with zeroed branches, and free them whatever this returns. */
bool branches_make(Task *task, const StrokeList *strokes, Branches *branches);
void branches_free(Branches *branches);

Vec2 branches_place(const Branches *branches, Foot foot);

/* Branches that are dropped have no ink. */
bool branches_find_ink(const Branches *branches, Vec2 point, InkQuery wanted, Foot *found);

typedef struct {
    uint32_t path;
    bool closes_loop; /* shorter ones join its ends already */
} ShortBranch;

typedef LIST(ShortBranch) ShortBranches;

/* The shortest come first. So of two spurs side by side the longer stays, and a bubble is closed by
 * its longer side, while the shorter holds the line together. */
bool branches_list_short(Task *task, const Branches *branches, double longest, ShortBranches *list);

/* Adds points along a branch, at most `gap` apart. */
bool branches_sample(Task *task, const Branches *branches, uint32_t path, double gap,
                     PointList *samples);

/* Whether all the points are within reach of ink, other than that of `path`. */
bool branches_are_near(const Branches *branches, uint32_t path, const Vec2 *points, size_t count,
                       double reach);

/* Replaces `strokes` by the steps of the branches that are left, each cut at the `feet` on it. */
bool branches_to_strokes(Task *task, const Branches *branches, FootList *feet, StrokeList *strokes);

#endif
