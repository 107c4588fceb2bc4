/* The pen always goes on to the nearest end of a path that it has yet to draw. The ends are kept in
 * a tree of boxes, whose nodes count the ends that are still waiting. */
#include "zbuffer/plot/plot.h"

#include "zbuffer/spatial/box_tree.h"

typedef struct {
    const Paths *paths;
    BoxTree tree;      /* path p has the ends 2 p and 2 p + 1 */
    uint32_t *waiting; /* for each node */
    uint32_t *leaf_of; /* for each end */
    Vec2 pen;
    uint32_t nearest;
    double nearest_distance;
} Ordering;

static Vec2 place_of(const void *context, uint32_t end)
{
    const Paths *const paths = context;
    const Range path = paths->paths.items[end / 2];
    return paths->points.items[end % 2 == 0 ? path.first : path.end - 1];
}

static double distance_to_node(const Ordering *job, uint32_t at)
{
    const Bounds *const box = &job->tree.items[at].bounds;
    const Vec2 closest = {real_clamp(job->pen.x, box->low.x, box->high.x),
                          real_clamp(job->pen.y, box->low.y, box->high.y)};
    return job->waiting[at] == 0 ? INFINITY : vec2_distance(job->pen, closest);
}

static void search(Ordering *job, uint32_t at, double distance)
{
    if (distance >= job->nearest_distance)
        return;
    if (job->tree.items[at].item != BOX_TREE_NO_ITEM) {
        job->nearest = job->tree.items[at].item;
        job->nearest_distance = distance;
        return;
    }
    const uint32_t children[2] = {at + 1, job->tree.items[at + 1].skip};
    const double distances[2] = {distance_to_node(job, children[0]),
                                 distance_to_node(job, children[1])};
    const int nearer = distances[1] < distances[0];
    search(job, children[nearer], distances[nearer]);
    search(job, children[!nearer], distances[!nearer]);
}

static void strike_off(Ordering *job, uint32_t end)
{
    const uint32_t leaf = job->leaf_of[end];
    uint32_t at = 0;
    for (; at != leaf;
         at = leaf < job->tree.items[at + 1].skip ? at + 1 : job->tree.items[at + 1].skip)
        job->waiting[at]--;
    job->waiting[at]--;
}

static bool take_nearest_path(Task *task, Ordering *job, Paths *ordered)
{
    job->nearest_distance = INFINITY;
    search(job, 0, 0);
    strike_off(job, job->nearest);
    strike_off(job, job->nearest ^ 1);
    job->pen = place_of(job->paths, job->nearest ^ 1);

    const Range path = job->paths->paths.items[job->nearest / 2];
    const uint32_t first = (uint32_t)ordered->points.count;
    for (uint32_t i = 0; i < path.end - path.first; i++)
        if (!LIST_PUSH(task, &ordered->points,
                       job->paths->points
                           .items[job->nearest % 2 == 0 ? path.first + i : path.end - 1 - i]))
            return false;
    return LIST_PUSH(task, &ordered->paths, ((Range){first, (uint32_t)ordered->points.count})) &&
           task_goes_on(task);
}

bool plot_order(Task *task, Paths *paths, Vec2 *pen)
{
    const size_t end_count = 2 * paths->paths.count;
    Ordering job = {.paths = paths,
                    .pen = *pen,
                    .waiting = task_allocate(task, 3 * end_count, sizeof(uint32_t))};
    if (job.waiting == NULL)
        return false;
    job.leaf_of = job.waiting + 2 * end_count;
    bool going = box_tree_build(task, &job.tree, end_count, place_of, paths);
    for (uint32_t at = 0; going && at < job.tree.count; at++) {
        job.waiting[at] = (job.tree.items[at].skip - at + 1) / 2;
        if (job.tree.items[at].item != BOX_TREE_NO_ITEM)
            job.leaf_of[job.tree.items[at].item] = at;
    }
    Paths ordered = {0};
    while (going && ordered.paths.count < paths->paths.count)
        going = take_nearest_path(task, &job, &ordered);
    LIST_FREE(&job.tree);
    free(job.waiting);
    paths_free(paths);
    *paths = ordered;
    *pen = job.pen;
    return going;
}
