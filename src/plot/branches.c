#include "branches.h"

#include "zbuffer/base/sets.h"
#include "zbuffer/base/sort.h"

bool branches_make(Task *task, const StrokeList *strokes, Branches *branches)
{
    const Paths *const paths = &branches->paths;
    if (!plot_join(task, strokes, JOIN_BRANCHES, &branches->paths, &branches->ends) ||
        !LIST_RESIZE(task, &branches->points, paths->points.count) ||
        !LIST_RESIZE(task, &branches->mileages, paths->points.count) ||
        !LIST_RESIZE(task, &branches->is_dropped, paths->paths.count))
        return false;
    const Vec2 *const points = paths->points.items;
    for (uint32_t path = 0; path < paths->paths.count; path++) {
        const Range range = paths->paths.items[path];
        branches->is_dropped.items[path] = false;
        double mileage = 0;
        for (uint32_t i = range.first; i < range.end; i++) {
            branches->points.items[i] = (Vec3){points[i].x, points[i].y, 0};
            branches->mileages.items[i] = mileage;
            if (i + 1 == range.end)
                break;
            mileage += vec2_distance(points[i], points[i + 1]);
            if (!LIST_PUSH(task, &branches->tree.items, ((SlabItem){{i, i + 1, i + 1}, path})))
                return false;
        }
    }
    return slab_tree_build(task, &branches->tree, branches->points.items, ITEMS_ON_SCREEN);
}

void branches_free(Branches *branches)
{
    paths_free(&branches->paths);
    LIST_FREE(&branches->ends);
    LIST_FREE(&branches->points);
    LIST_FREE(&branches->mileages);
    slab_tree_free(&branches->tree);
    LIST_FREE(&branches->is_dropped);
}

Vec2 branches_place(const Branches *branches, Foot foot)
{
    const Vec2 *const step = branches->paths.points.items + foot.step;
    return vec2_between(step[0], step[1], foot.share);
}

static double mileage_of(const Branches *branches, Foot foot)
{
    const double *const step = branches->mileages.items + foot.step;
    return step[0] + foot.share * (step[1] - step[0]);
}

bool branches_find_ink(const Branches *branches, Vec2 point, InkQuery wanted, Foot *found)
{
    SlabSearch search;
    const Vec3 on_paper = {point.x, point.y, 0};
    slab_search_begin(&search, &branches->tree, on_paper, on_paper, wanted.reach);
    bool is_found = false;
    for (const SlabItem *item;
         (wanted.wants_nearest || !is_found) && (item = slab_search_next(&search)) != NULL;) {
        const Vec2 *const step = branches->paths.points.items + item->vertex[0];
        const Foot foot = {item->vertex[0],
                           real_clamp(vec2_share_along(step[0], step[1], point), 0, 1), item->id};
        const double mileage = mileage_of(branches, foot);
        const double distance = vec2_distance(point, branches_place(branches, foot));
        if (distance > wanted.reach || branches->is_dropped.items[item->id] ||
            (item->id == wanted.path && mileage >= wanted.own.from && mileage <= wanted.own.to))
            continue;
        is_found = true;
        *found = foot;
        wanted.reach = distance;
        search.margin = (float)real_min(search.margin, distance + PLOT_GRAIN);
    }
    return is_found;
}

bool branches_list_short(Task *task, const Branches *branches, double longest, ShortBranches *list)
{
    KeyedList order = {0};
    KeyedList spare = {0};
    IndexList joined = {0}; /* the points, as disjoint sets */
    bool going = sets_reset(task, &joined, 2 * branches->paths.points.count);
    for (uint32_t path = 0; going && path < branches->paths.paths.count; path++) {
        const double length = paths_length_of(&branches->paths, path);
        if (length <= longest)
            going = LIST_PUSH(task, &order, ((Keyed){~key_longest_first(length), path}));
    }
    going = going && sort_by_key(task, &order, &spare) && LIST_RESIZE(task, list, order.count);
    for (size_t i = 0; going && i < order.count; i++) {
        const uint32_t *const ends = branches->ends.items[order.items[i].value].points;
        list->items[i] = (ShortBranch){order.items[i].value,
                                       sets_find(&joined, ends[0]) == sets_find(&joined, ends[1])};
        sets_join(&joined, ends[0], ends[1]);
    }
    LIST_FREE(&order);
    LIST_FREE(&spare);
    LIST_FREE(&joined);
    return going;
}

bool branches_sample(Task *task, const Branches *branches, uint32_t path, double gap,
                     PointList *samples)
{
    const Range range = branches->paths.paths.items[path];
    const Vec2 *const points = branches->paths.points.items;
    for (uint32_t i = range.first; i + 1 < range.end; i++) {
        const int count = 1 + (int)(vec2_distance(points[i], points[i + 1]) / gap);
        for (int sample = 0; sample < count; sample++)
            if (!LIST_PUSH(task, samples,
                           vec2_between(points[i], points[i + 1], (double)sample / count)))
                return false;
    }
    return LIST_PUSH(task, samples, points[range.end - 1]);
}

/* The middle of a line is the likeliest to be far from others, so the search begins there. */
bool branches_are_near(const Branches *branches, uint32_t path, const Vec2 *points, size_t count,
                       double reach)
{
    const InkQuery wanted = {path, {-INFINITY, INFINITY}, reach, false};
    Foot foot;
    for (size_t i = 0; i < count; i++)
        if (!branches_find_ink(branches, points[(i + count / 2) % count], wanted, &foot))
            return false;
    return true;
}

static int compare_feet(const void *left, const void *right)
{
    const Foot *const a = left;
    const Foot *const b = right;
    if (a->step != b->step)
        return a->step < b->step ? -1 : 1;
    return (a->share > b->share) - (a->share < b->share);
}

bool branches_to_strokes(Task *task, const Branches *branches, FootList *feet, StrokeList *strokes)
{
    const Paths *const paths = &branches->paths;
    if (feet->count > 0)
        qsort(feet->items, feet->count, sizeof *feet->items, compare_feet);
    strokes->count = 0;
    size_t next = 0;
    for (size_t path = 0; path < paths->paths.count; path++) {
        const Range range = paths->paths.items[path];
        for (uint32_t i = range.first; i + 1 < range.end && !branches->is_dropped.items[path];
             i++) {
            Stroke stroke = {.to = paths->points.items[i]};
            for (bool is_last = false; !is_last;) {
                is_last = next == feet->count || feet->items[next].step != i;
                stroke =
                    (Stroke){stroke.to, is_last ? paths->points.items[i + 1]
                                                : branches_place(branches, feet->items[next++])};
                if (!LIST_PUSH(task, strokes, stroke))
                    return false;
            }
        }
    }
    return true;
}
