/* The silhouette of a scan zigzags in depth. Each fold runs on a little inside the outline, as a
 * spur, or comes back to it and leaves a thin bubble. An outline is closed, so dropping dead ends
 * and one side of each bubble cannot open it. */
#include "branches.h"

#include "zbuffer/base/sets.h"
#include "zbuffer/base/sort.h"

/* A wrinkle is a smooth silhouette of so few edges that it shows the mesh and not the shape, or one
 * that only repeats a line close by. */
enum { MOST_SPUR_IN_PENS = 32, MOST_WRINKLE_STEPS = 4, WRINKLE_REACH_IN_PENS = 4 };

/* Whether all of a path is within reach of some of `ink`, other than itself. */
static bool hugs(const Branches *branches, uint32_t path, const Branches *ink, double reach)
{
    const Range range = branches->paths.paths.items[path];
    const Vec2 *const points = branches->paths.points.items;
    const InkQuery wanted = {
        ink == branches ? path : UINT32_MAX, {-INFINITY, INFINITY}, reach, false};
    for (uint32_t i = range.first; i + 1 < range.end; i++) {
        const int samples = 1 + (int)(2 * vec2_distance(points[i], points[i + 1]) / reach);
        Foot foot;
        for (int sample = 0; sample <= samples; sample++)
            if (!branches_find_ink(ink,
                                   branches_place(branches, (Foot){i, (double)sample / samples}),
                                   wanted, &foot))
                return false;
    }
    return true;
}

static bool is_needless(const Branches *branches, uint32_t path, bool closes_loop,
                        const Branches *smooth, double pen)
{
    const Range range = branches->paths.paths.items[path];
    const PathEnds ends = branches->ends.items[path];
    if (ends.is_lone_loop)
        return hugs(branches, path, branches, pen);
    if (!ends.is_loose[0] && !ends.is_loose[1])
        return closes_loop && hugs(branches, path, smooth, pen / 4) &&
               hugs(branches, path, branches, pen / 2);
    return hugs(branches, path, branches, pen) ||
           (hugs(branches, path, smooth, pen / 4) &&
            (range.end - range.first <= MOST_WRINKLE_STEPS + 1 ||
             hugs(branches, path, branches, (double)WRINKLE_REACH_IN_PENS * pen)));
}

/* The shortest go first. So of two spurs side by side the longer stays, and a bubble is closed by
 * its longer side, while the shorter holds the line together. */
static bool prune_once(Task *task, StrokeList *strokes, const Branches *smooth, double pen,
                       bool *has_pruned)
{
    Branches branches = {0};
    KeyedList order = {0};
    KeyedList spare = {0};
    IndexList joined = {0}; /* the points, as disjoint sets */
    bool going =
        branches_make(task, strokes, &branches) && sets_reset(task, &joined, 2 * strokes->count);
    for (uint32_t path = 0; going && path < branches.paths.paths.count; path++) {
        const double length = paths_length_of(&branches.paths, path);
        if (length <= (double)MOST_SPUR_IN_PENS * pen)
            going = LIST_PUSH(task, &order, ((Keyed){~key_longest_first(length), path}));
    }
    going = going && sort_by_key(task, &order, &spare);
    *has_pruned = false;
    for (size_t i = 0; going && i < order.count; i++) {
        const uint32_t path = order.items[i].value;
        const uint32_t *const ends = branches.ends.items[path].points;
        const bool closes_loop = sets_find(&joined, ends[0]) == sets_find(&joined, ends[1]);
        sets_join(&joined, ends[0], ends[1]);
        branches.is_dropped.items[path] = is_needless(&branches, path, closes_loop, smooth, pen);
        *has_pruned |= branches.is_dropped.items[path];
        going = task_goes_on(task);
    }
    if (going && *has_pruned)
        going = branches_to_strokes(task, &branches, &(FootList){0}, strokes);
    branches_free(&branches);
    LIST_FREE(&order);
    LIST_FREE(&spare);
    LIST_FREE(&joined);
    return going;
}

bool plot_prune(Task *task, StrokeList *strokes, const StrokeList *smooth, double pen)
{
    enum { MOST_ROUNDS = 3 }; /* a spur may fork */
    Branches silhouettes = {0};
    bool going = branches_make(task, smooth, &silhouettes);
    bool has_pruned = true;
    for (int round = 0; going && round < MOST_ROUNDS && has_pruned; round++)
        going = prune_once(task, strokes, &silhouettes, pen, &has_pruned);
    branches_free(&silhouettes);
    return going;
}
