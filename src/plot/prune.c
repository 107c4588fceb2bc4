#include "branches.h"

/* A spur, a speck or one side of a thin bubble adds nothing if other ink lies close all along it.
 * But that ink must stay. So each point of a dropped line becomes the ward of the nearest branch. A
 * branch may go only if its own points and all its wards find another. However many go, no point is
 * ever left out of reach. */

enum { LONGEST_IN_REACHES = 40, SAMPLES_IN_REACH = 4, MOST_ROUNDS = 3 };

#define NO_WARD UINT32_MAX

typedef struct {
    Task *task;
    double reach;
    Branches branches;
    PointList *dropped;
    IndexList first_wards; /* for each branch: a place in `dropped` */
    IndexList next_wards;  /* for each of those: the next of the same branch */
    PointList samples;
} Pruning;

/* Merging lines may have moved the ink a little since the point was dropped. */
static void find_guardian(const Pruning *job, uint32_t ward)
{
    Foot foot;
    if (!branches_find_ink(&job->branches, job->dropped->items[ward],
                           (InkQuery){UINT32_MAX, {0, 0}, 2 * job->reach, true}, &foot))
        return;
    job->next_wards.items[ward] = job->first_wards.items[foot.path];
    job->first_wards.items[foot.path] = ward;
}

static bool give_out_wards(Pruning *job, size_t first)
{
    if (!LIST_RESIZE(job->task, &job->next_wards, job->dropped->count))
        return false;
    for (size_t ward = first; ward < job->dropped->count; ward++)
        find_guardian(job, (uint32_t)ward);
    return task_goes_on(job->task);
}

static bool can_go(Pruning *job, uint32_t path)
{
    job->samples.count = 0;
    bool can =
        branches_sample(job->task, &job->branches, path, job->reach / (double)SAMPLES_IN_REACH,
                        &job->samples) &&
        branches_are_near(&job->branches, path, job->samples.items, job->samples.count, job->reach);
    for (uint32_t ward = job->first_wards.items[path]; can && ward != NO_WARD;
         ward = job->next_wards.items[ward])
        can = branches_are_near(&job->branches, path, &job->dropped->items[ward], 1, job->reach);
    return can;
}

static bool drop(Pruning *job, uint32_t path)
{
    const size_t first = job->dropped->count;
    job->branches.is_dropped.items[path] = true;
    for (uint32_t ward = job->first_wards.items[path], next; ward != NO_WARD; ward = next) {
        next = job->next_wards.items[ward];
        find_guardian(job, ward);
    }
    return LIST_APPEND(job->task, job->dropped, &job->samples) && give_out_wards(job, first);
}

static bool prune_once(Pruning *job, StrokeList *strokes)
{
    ShortBranches order = {0};
    job->branches = (Branches){0};
    bool going = branches_make(job->task, strokes, &job->branches) &&
                 branches_list_short(job->task, &job->branches,
                                     (double)LONGEST_IN_REACHES * job->reach, &order) &&
                 LIST_RESIZE(job->task, &job->first_wards, job->branches.paths.paths.count);
    if (going)
        memset(job->first_wards.items, 0xFF, job->first_wards.count * sizeof(uint32_t));
    going = going && give_out_wards(job, 0);
    for (size_t i = 0; going && i < order.count; i++) {
        const uint32_t path = order.items[i].path;
        const bool *const is_loose = job->branches.ends.items[path].is_loose;
        if ((is_loose[0] || is_loose[1] || order.items[i].closes_loop) && can_go(job, path))
            going = drop(job, path);
    }
    going = going && branches_to_strokes(job->task, &job->branches, &(FootList){0}, strokes);
    branches_free(&job->branches);
    LIST_FREE(&order);

    return going && task_goes_on(job->task);
}

bool plot_prune(Task *task, StrokeList *strokes, double reach, PointList *dropped)
{
    Pruning job = {task, reach, .dropped = dropped};
    bool going = true;
    size_t before = SIZE_MAX;
    for (int round = 0; going && round < MOST_ROUNDS && dropped->count != before;
         round++) { /* a spur may fork */
        before = dropped->count;
        going = prune_once(&job, strokes);
    }
    LIST_FREE(&job.first_wards);
    LIST_FREE(&job.next_wards);
    LIST_FREE(&job.samples);
    return going;
}
