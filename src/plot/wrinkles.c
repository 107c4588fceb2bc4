#include "branches.h"

/* The silhouette of a scan zigzags in depth, and each fold runs on a little inside the outline.
 * Such a wrinkle shows the mesh and not the shape. It has only a few edges, or it repeats a line
 * close by. No outline and no crease is among the rough strokes, so none of those can be lost here.
 */

enum { LONGEST_IN_PENS = 32, MOST_STEPS = 4, REACH_IN_PENS = 4, MOST_ROUNDS = 3 };

static bool is_wrinkle(Task *task, const Branches *branches, uint32_t path, bool closes_loop,
                       const Branches *rough, double pen, PointList *samples)
{
    const Range range = branches->paths.paths.items[path];
    const PathEnds ends = branches->ends.items[path];
    const bool is_dead_end = ends.is_loose[0] || ends.is_loose[1];
    samples->count = 0;
    return (is_dead_end || closes_loop) &&
           branches_sample(task, branches, path, pen / 8, samples) &&
           branches_are_near(rough, UINT32_MAX, samples->items, samples->count, pen / 16) &&
           ((is_dead_end && range.end - range.first <= MOST_STEPS + 1) ||
            branches_are_near(branches, path, samples->items, samples->count,
                              is_dead_end ? (double)REACH_IN_PENS * pen : pen));
}

bool plot_drop_wrinkles(Task *task, StrokeList *strokes, const StrokeList *rough, double pen)
{
    Branches silhouettes = {0};
    PointList samples = {0};
    bool going = branches_make(task, rough, &silhouettes);
    bool has_dropped = rough->count > 0;
    for (int round = 0; going && has_dropped && round < MOST_ROUNDS;
         round++) { /* a wrinkle may fork */
        Branches branches = {0};
        ShortBranches order = {0};
        going = branches_make(task, strokes, &branches) &&
                branches_list_short(task, &branches, (double)LONGEST_IN_PENS * pen, &order);
        has_dropped = false;
        for (size_t i = 0; going && i < order.count; i++) {
            const uint32_t path = order.items[i].path;
            branches.is_dropped.items[path] = is_wrinkle(
                task, &branches, path, order.items[i].closes_loop, &silhouettes, pen, &samples);
            has_dropped |= branches.is_dropped.items[path];
            going = task_goes_on(task);
        }
        LIST_FREE(&order);
        going = going && branches_to_strokes(task, &branches, &(FootList){0}, strokes);
        branches_free(&branches);
    }
    branches_free(&silhouettes);
    LIST_FREE(&samples);
    return going;
}
