/* Stroke s has the ends 2 s and 2 s + 1. At each point the ends are paired off, the straightest
 * pairs first and dead ends last, and a path is what one gets by following the pairs. A loop is
 * then spliced into any other path that it touches. That leaves Euler's least number of paths. */
#include "zbuffer/plot/plot.h"

#include "zbuffer/base/sets.h"
#include "zbuffer/base/sort.h"

#define UNPAIRED UINT32_MAX

enum { MOST_ENDS_COMPARED = 8 };

typedef struct {
    bool is_loop; /* for the stroke that names a path: whether the path is one */
    bool is_dead_end, is_drawn;
} Joint;

typedef struct {
    Task *task;
    PlotGraph graph;
    IndexList partner;  /* for each end */
    KeyedList by_point; /* the ends */
    IndexList paths;    /* the strokes, as disjoint sets */
    LIST(Joint) links;  /* for each stroke */
} Joining;

static Vec2 place_of(const Joining *job, uint32_t end)
{
    return job->graph.points.items[job->graph.ends.items[end]];
}

static uint32_t degree_at(const Joining *job, uint32_t end)
{
    return job->graph.degrees.items[job->graph.ends.items[end]];
}

static bool list_ends(Joining *job)
{
    const size_t count = job->graph.ends.count;
    if (!LIST_RESIZE(job->task, &job->partner, count) ||
        !LIST_RESIZE(job->task, &job->by_point, count) ||
        !LIST_RESIZE(job->task, &job->links, count / 2) ||
        !sets_reset(job->task, &job->paths, count / 2))
        return false;
    for (uint32_t end = 0; end < count; end++) {
        job->partner.items[end] = UNPAIRED;
        job->by_point.items[end] = (Keyed){job->graph.ends.items[end], end};
        job->links.items[end / 2] = (Joint){0};
    }
    KeyedList spare = {0};
    const bool is_sorted = sort_by_key(job->task, &job->by_point, &spare);
    LIST_FREE(&spare);
    return is_sorted;
}

static void pair(Joining *job, uint32_t a, uint32_t b)
{
    if (a != UNPAIRED)
        job->partner.items[a] = b;
    if (b != UNPAIRED)
        job->partner.items[b] = a;
}

static void pair_if_two(Joining *job, Keyed *ends, size_t count)
{
    if (count == 2)
        pair(job, ends[0].value, ends[1].value);
}

static void find_dead_ends(Joining *job)
{
    for (uint32_t start = 0; start < job->partner.count; start++)
        for (uint32_t end = start; degree_at(job, start) == 1 && end != UNPAIRED;
             end = job->partner.items[end ^ 1])
            job->links.items[end / 2].is_dead_end = true;
}

/* An outline should go on as one path past a spur, though the spur is the straighter way. */
static double straightness(const Joining *job, uint32_t a, uint32_t b)
{
    const Vec2 one = vec2_sub(place_of(job, a ^ 1), place_of(job, a));
    const Vec2 other = vec2_sub(place_of(job, b ^ 1), place_of(job, b));
    const int dead_ends = job->links.items[a / 2].is_dead_end + job->links.items[b / 2].is_dead_end;
    return -2 * dead_ends -
           vec2_dot(one, other) / sqrt(vec2_dot(one, one) * vec2_dot(other, other));
}

/* Each pair that is made is moved to the front. */
static void pair_ends(Joining *job, Keyed *ends, size_t count)
{
    for (; count >= 2; ends += 2, count -= 2) {
        size_t best[2] = {0, 1};
        double best_straightness = -INFINITY;
        for (size_t a = 0; count > 2 && count <= MOST_ENDS_COMPARED && a < count; a++) {
            for (size_t b = a + 1; b < count; b++) {
                const double candidate = straightness(job, ends[a].value, ends[b].value);
                if (candidate > best_straightness) {
                    best_straightness = candidate;
                    best[0] = a;
                    best[1] = b;
                }
            }
        }
        for (size_t i = 0; i < 2; i++) {
            const Keyed chosen = ends[best[i]];
            ends[best[i]] = ends[i];
            ends[i] = chosen;
        }
        pair(job, ends[0].value, ends[1].value);
    }
}

static Joint *path_of(const Joining *job, uint32_t end)
{
    return &job->links.items[sets_find(&job->paths, end / 2)];
}

static void find_loops(Joining *job)
{
    for (uint32_t end = 0; end < job->partner.count; end++) {
        const uint32_t partner = job->partner.items[end];
        if (partner == UNPAIRED || partner < end)
            continue;
        path_of(job, end)->is_loop = path_of(job, end) == path_of(job, partner);
        sets_join(&job->paths, end / 2, partner / 2);
    }
}

/* Two paths that swap partners at a point become one, if either is a loop. */
static void splice_loops(Joining *job, Keyed *ends, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        Joint *const host = path_of(job, ends[0].value);
        Joint *const guest = path_of(job, ends[i].value);
        if (host == guest || !(host->is_loop || guest->is_loop))
            continue;
        pair(job, job->partner.items[ends[0].value], job->partner.items[ends[i].value]);
        pair(job, ends[0].value, ends[i].value);
        host->is_loop = guest->is_loop = host->is_loop && guest->is_loop;
        sets_join(&job->paths, ends[0].value / 2, ends[i].value / 2);
    }
}

static void at_each_point(Joining *job, void (*work)(Joining *job, Keyed *ends, size_t count))
{
    Keyed *const ends = job->by_point.items;
    for (size_t first = 0, end = 1; first < job->by_point.count; first = end++) {
        while (end < job->by_point.count && ends[end].key == ends[first].key)
            end++;
        work(job, ends + first, end - first);
    }
}

static bool follow(Joining *job, uint32_t start, Paths *paths, PathEndsList *ends)
{
    const uint32_t first = (uint32_t)paths->points.count;
    uint32_t last = start;
    bool going = LIST_PUSH(job->task, &paths->points, place_of(job, start));
    for (uint32_t end = start; going && end != UNPAIRED && !job->links.items[end / 2].is_drawn;
         end = job->partner.items[last]) {
        job->links.items[end / 2].is_drawn = true;
        last = end ^ 1;
        going = LIST_PUSH(job->task, &paths->points, place_of(job, last));
    }
    const PathEnds own = {{job->graph.ends.items[start], job->graph.ends.items[last]},
                          {degree_at(job, start) == 1, degree_at(job, last) == 1},
                          job->partner.items[start] != UNPAIRED};
    return going && (ends == NULL || LIST_PUSH(job->task, ends, own)) &&
           LIST_PUSH(job->task, &paths->paths, ((Range){first, (uint32_t)paths->points.count}));
}

bool plot_join(Task *task, const StrokeList *strokes, JoinRule rule, Paths *paths,
               PathEndsList *ends)
{
    Joining job = {.task = task};
    bool going = plot_graph_make(task, strokes, &job.graph) && list_ends(&job);
    if (going)
        at_each_point(&job, pair_if_two);
    if (going && rule == JOIN_FEWEST) {
        find_dead_ends(&job);
        at_each_point(&job, pair_ends);
        find_loops(&job);
        at_each_point(&job, splice_loops);
    }
    /* First from the ends without a partner; what is left after that is loops. */
    for (int pass = 0; pass < 2; pass++)
        for (uint32_t end = 0; going && end < job.partner.count; end++)
            if (!job.links.items[end / 2].is_drawn &&
                (pass == 1 || job.partner.items[end] == UNPAIRED))
                going = follow(&job, end, paths, ends);
    plot_graph_free(&job.graph);
    LIST_FREE(&job.partner);
    LIST_FREE(&job.by_point);
    LIST_FREE(&job.paths);
    LIST_FREE(&job.links);
    return going;
}
