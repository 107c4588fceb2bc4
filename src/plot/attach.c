/* A line that goes behind a silhouette ends on it, but shares no point with it. Once such ends are
 * attached, an outline is a closed loop, and the pen need not be lifted on the way round. */
#include "branches.h"

static bool attach_end(Task *task, const Branches *branches, uint32_t path, uint32_t point,
                       double reach, FootList *feet, StrokeList *links)
{
    const Vec2 end = branches->paths.points.items[point];
    const double mileage = branches->mileages.items[point];
    Foot foot;
    if (!branches_find_ink(
            branches, end,
            (InkQuery){path, {mileage - 3 * reach, mileage + 3 * reach}, reach, true}, &foot))
        return true;
    /* A foot close to a step's end moves to that end, and so leaves no stub. */
    const Vec2 *const step = branches->paths.points.items + foot.step;
    const double nearer_end = rint(foot.share);
    if (vec2_distance(end, vec2_between(step[0], step[1], nearer_end)) <= reach)
        foot.share = nearer_end;
    return LIST_PUSH(task, feet, foot) &&
           LIST_PUSH(task, links, ((Stroke){end, branches_place(branches, foot)}));
}

bool plot_attach(Task *task, StrokeList *strokes, double reach)
{
    Branches branches = {0};
    FootList feet = {0};
    StrokeList links = {0};
    bool going = branches_make(task, strokes, &branches);
    for (uint32_t path = 0; going && path < branches.paths.paths.count; path++) {
        const Range range = branches.paths.paths.items[path];
        for (int end = 0; going && end < 2; end++)
            if (branches.ends.items[path].is_loose[end])
                going = attach_end(task, &branches, path, end == 0 ? range.first : range.end - 1,
                                   reach, &feet, &links) &&
                        task_goes_on(task);
    }
    if (going && feet.count > 0)
        going = branches_to_strokes(task, &branches, &feet, strokes) &&
                LIST_APPEND(task, strokes, &links);
    branches_free(&branches);
    LIST_FREE(&feet);
    LIST_FREE(&links);
    return going;
}
