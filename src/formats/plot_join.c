/* Stroke s has the ends 2 s and 2 s + 1. At each point the ends are paired off, the straightest
 * pairs first, and a path is what one gets by following the pairs. A loop is then spliced into any
 * other path that it touches. That leaves Euler's least number of paths. */
#include "plot.h"

#include "zbuffer/base/sort.h"
#include "zbuffer/scene/model.h"

#define UNPAIRED UINT32_MAX

enum { MOST_ENDS_COMPARED = 8 };

typedef struct {
    uint32_t leader; /* strokes of one path lead, by way of each other, to the same stroke */
    bool is_loop, is_drawn;
} Link;

typedef struct {
    Task *task;
    Mesh points;        /* only its vertices */
    IndexList point_of; /* for each end */
    IndexList partner;  /* for each end */
    KeyedList by_point; /* the ends */
    LIST(Link) links;   /* for each stroke */
} Joining;

static Vec2 place_of(const Joining *job, uint32_t end)
{
    const Vec3 point = job->points.vertices.items[job->point_of.items[end]];
    return (Vec2){point.x, point.y};
}

static bool weld_ends(Joining *job, const StrokeList *strokes)
{
    Task *const task = job->task;
    Welder welder = {0};
    bool going = true;
    for (size_t i = 0; going && i < strokes->count; i++) {
        uint32_t points[2] = {0, 0};
        for (int end = 0; going && end < 2; end++) {
            const Vec2 at = end == 0 ? strokes->items[i].from : strokes->items[i].to;
            const Vec3 on_grain = {rint(at.x / PLOT_GRAIN) * PLOT_GRAIN,
                                   rint(at.y / PLOT_GRAIN) * PLOT_GRAIN, 0};
            going = welder_add(task, &welder, &job->points, on_grain, &points[end]);
        }
        for (int end = 0; going && end < 2 && points[0] != points[1]; end++)
            going = LIST_PUSH(task, &job->by_point,
                              ((Keyed){points[end], (uint32_t)job->point_of.count})) &&
                    LIST_PUSH(task, &job->point_of, points[end]) &&
                    LIST_PUSH(task, &job->partner, UNPAIRED);
    }
    welder_free(&welder);
    return going;
}

static void pair(Joining *job, uint32_t a, uint32_t b)
{
    if (a != UNPAIRED)
        job->partner.items[a] = b;
    if (b != UNPAIRED)
        job->partner.items[b] = a;
}

static double straightness(const Joining *job, uint32_t a, uint32_t b)
{
    const Vec2 one = vec2_sub(place_of(job, a ^ 1), place_of(job, a));
    const Vec2 other = vec2_sub(place_of(job, b ^ 1), place_of(job, b));
    return -vec2_dot(one, other) / sqrt(vec2_dot(one, one) * vec2_dot(other, other));
}

/* Each pair that is made is moved to the front. */
static void pair_ends(Joining *job, Keyed *ends, size_t count)
{
    for (; count >= 2; ends += 2, count -= 2) {
        size_t best[2] = {0, 1};
        double best_straightness = -2;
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

static Link *leader_of(const Joining *job, uint32_t end)
{
    Link *const links = job->links.items;
    uint32_t stroke = end / 2;
    while (links[stroke].leader != stroke) {
        links[stroke].leader = links[links[stroke].leader].leader;
        stroke = links[stroke].leader;
    }
    return &links[stroke];
}

static void find_loops(Joining *job)
{
    for (uint32_t stroke = 0; stroke < job->links.count; stroke++)
        job->links.items[stroke] = (Link){.leader = stroke};
    for (uint32_t end = 0; end < job->partner.count; end++) {
        const uint32_t partner = job->partner.items[end];
        if (partner == UNPAIRED || partner < end)
            continue;
        Link *const a = leader_of(job, end);
        Link *const b = leader_of(job, partner);
        b->is_loop = a == b;
        a->leader = b->leader;
    }
}

/* Two paths that swap partners at a point become one, if either is a loop. */
static void splice_loops(Joining *job, Keyed *ends, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        Link *const host = leader_of(job, ends[0].value);
        Link *const guest = leader_of(job, ends[i].value);
        if (host == guest || !(host->is_loop || guest->is_loop))
            continue;
        pair(job, job->partner.items[ends[0].value], job->partner.items[ends[i].value]);
        pair(job, ends[0].value, ends[i].value);
        host->is_loop = host->is_loop && guest->is_loop;
        guest->leader = host->leader;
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

static bool follow(Joining *job, uint32_t start, Paths *paths)
{
    const uint32_t first = (uint32_t)paths->points.count;
    bool going = LIST_PUSH(job->task, &paths->points, place_of(job, start));
    for (uint32_t end = start; going && end != UNPAIRED && !job->links.items[end / 2].is_drawn;
         end = job->partner.items[end ^ 1]) {
        job->links.items[end / 2].is_drawn = true;
        going = LIST_PUSH(job->task, &paths->points, place_of(job, end ^ 1));
    }
    return going &&
           LIST_PUSH(job->task, &paths->paths, ((Range){first, (uint32_t)paths->points.count}));
}

bool plot_join(Task *task, const StrokeList *strokes, Paths *paths)
{
    Joining job = {.task = task};
    KeyedList spare = {0};
    bool going = weld_ends(&job, strokes) && sort_by_key(task, &job.by_point, &spare) &&
                 LIST_RESIZE(task, &job.links, job.partner.count / 2);
    if (going) {
        at_each_point(&job, pair_ends);
        find_loops(&job);
        at_each_point(&job, splice_loops);
    }
    /* First from the loose ends; what is left after that is loops. */
    for (int pass = 0; pass < 2; pass++)
        for (uint32_t end = 0; going && end < job.partner.count; end++)
            if (!job.links.items[end / 2].is_drawn &&
                (pass == 1 || job.partner.items[end] == UNPAIRED))
                going = follow(&job, end, paths);
    mesh_free(&job.points);
    LIST_FREE(&job.point_of);
    LIST_FREE(&job.partner);
    LIST_FREE(&job.by_point);
    LIST_FREE(&job.links);
    LIST_FREE(&spare);
    return going;
}
