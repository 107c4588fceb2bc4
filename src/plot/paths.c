/* Work on whole paths: sorting, straightening and dashing. */
#include "zbuffer/plot/plot.h"

#include "zbuffer/base/sort.h"

/* Points were rounded to the grain, which moves them off their line by less than this. */
static const double STRAIGHT_WITHIN = 1.5 * PLOT_GRAIN;

void paths_free(Paths *paths)
{
    LIST_FREE(&paths->points);
    LIST_FREE(&paths->paths);
}

bool paths_sort_longest_first(Task *task, Paths *paths)
{
    KeyedList order = {0};
    KeyedList spare = {0};
    LIST(Range) unsorted = {0};
    bool going = LIST_RESIZE(task, &order, paths->paths.count) &&
                 LIST_APPEND(task, &unsorted, &paths->paths);
    for (uint32_t path = 0; going && path < order.count; path++)
        order.items[path] = (Keyed){key_longest_first(paths_length_of(paths, path)), path};
    going = going && sort_by_key(task, &order, &spare);
    for (size_t place = 0; going && place < unsorted.count; place++)
        paths->paths.items[place] = unsorted.items[order.items[place].value];
    LIST_FREE(&order);
    LIST_FREE(&spare);
    LIST_FREE(&unsorted);
    return going;
}

bool paths_to_strokes(Task *task, const Paths *paths, StrokeList *strokes)
{
    const Vec2 *const points = paths->points.items;
    strokes->count = 0;
    for (size_t path = 0; path < paths->paths.count; path++)
        for (uint32_t i = paths->paths.items[path].first + 1; i < paths->paths.items[path].end; i++)
            if (!LIST_PUSH(task, strokes, ((Stroke){points[i - 1], points[i]})))
                return false;
    return true;
}

void plot_drop_shorter(Paths *paths, double length)
{
    size_t kept = 0;
    for (size_t path = 0; path < paths->paths.count; path++)
        if (paths_length_of(paths, path) >= length)
            paths->paths.items[kept++] = paths->paths.items[path];
    paths->paths.count = kept;
}

/* How many steps from `points[0]` one straight line can replace. Each point that is passed narrows
 * the slopes that such a line may have. */
static size_t straight_steps(const Vec2 *points, size_t count)
{
    const double length = vec2_distance(points[0], points[1]);
    const Vec2 way = {(points[1].x - points[0].x) / length, (points[1].y - points[0].y) / length};
    Interval slopes = {-INFINITY, INFINITY};
    double reached = 0;
    size_t next = 1;
    for (; next < count; next++) {
        const double along = vec2_dot(way, vec2_sub(points[next], points[0]));
        const double aside = vec2_cross(way, vec2_sub(points[next], points[0]));
        if (along <= reached || aside < slopes.from * along || aside > slopes.to * along)
            break;
        slopes = (Interval){real_max(slopes.from, (aside - STRAIGHT_WITHIN) / along),
                            real_min(slopes.to, (aside + STRAIGHT_WITHIN) / along)};
        reached = along;
    }
    return next - 1;
}

void plot_straighten(Paths *paths)
{
    for (size_t i = 0; i < paths->paths.count; i++) {
        Range *const path = &paths->paths.items[i];
        Vec2 *const points = paths->points.items + path->first;
        const size_t count = path->end - path->first;
        uint32_t kept = 1;
        for (size_t at = 0; at + 1 < count; kept++) {
            at += straight_steps(points + at, count - at);
            points[kept] = points[at];
        }
        /* A loop may have been begun in the middle of a side. */
        if (kept > 4 && path_is_closed(points, kept) &&
            straight_steps((Vec2[]){points[kept - 2], points[0], points[1]}, 3) == 2) {
            kept--;
            points[0] = points[kept - 1];
        }
        path->end = path->first + kept;
    }
}

/* The step of a path that has been reached, and the length of the steps before it. */
typedef struct {
    const Vec2 *at, *last;
    double passed;
} Walker;

/* Adds the part of the path between two distances along it. */
static bool add_dash(Task *task, Walker *walker, Interval dash, Paths *dashes)
{
    const uint32_t first = (uint32_t)dashes->points.count;
    for (int end = 0; end < 2; end++) {
        const double goal = end == 0 ? dash.from : dash.to;
        double step = vec2_distance(walker->at[0], walker->at[1]);
        while (walker->at + 1 < walker->last &&
               walker->passed + step < goal + (end == 0 ? PLOT_GRAIN : -PLOT_GRAIN)) {
            walker->passed += step;
            walker->at++;
            step = vec2_distance(walker->at[0], walker->at[1]);
            if (end == 1 && !LIST_PUSH(task, &dashes->points, walker->at[0]))
                return false;
        }
        const Vec2 point = vec2_between(walker->at[0], walker->at[1],
                                        real_clamp((goal - walker->passed) / step, 0, 1));
        if (!LIST_PUSH(task, &dashes->points, point))
            return false;
    }
    return LIST_PUSH(task, &dashes->paths, ((Range){first, (uint32_t)dashes->points.count}));
}

/* Dashes and gaps stretch alike to fill a path. But an open path of one dash would pass for a
 * visible line, so it keeps a gap for as long as there is room for one. */
typedef struct {
    int64_t count;
    double dash, gap;
} Dashing;

static Dashing fit_dashes(double length, bool is_closed, double dash, double gap)
{
    const double extra_gap = is_closed ? 0 : gap;
    const int64_t count = llrint(real_max(1, (length + extra_gap) / (dash + gap)));
    if (count == 1 && !is_closed && length > gap) {
        const double short_gap = real_min(gap, length / 2);
        return (Dashing){2, (length - short_gap) / 2, short_gap};
    }
    const double stretch = length / ((double)count * (dash + gap) - extra_gap);
    return (Dashing){count, dash * stretch, gap * stretch};
}

bool plot_dash(Task *task, Paths *paths, double dash, double gap)
{
    Paths dashes = {0};
    bool going = true;
    for (size_t i = 0; going && i < paths->paths.count; i++) {
        const Range path = paths->paths.items[i];
        const Vec2 *const points = paths->points.items + path.first;
        const size_t count = path.end - path.first;
        const Dashing fit =
            fit_dashes(path_length(points, count), path_is_closed(points, count), dash, gap);
        Walker walker = {points, paths->points.items + path.end - 1, 0};
        for (int64_t n = 0; going && n < fit.count; n++) {
            const double start = (double)n * (fit.dash + fit.gap);
            going = add_dash(task, &walker, (Interval){start, start + fit.dash}, &dashes) &&
                    task_goes_on(task);
        }
    }
    paths_free(paths);
    *paths = dashes;
    return going;
}
