#include "zbuffer/run/candidates.h"

#include <stdlib.h>
#include <string.h>

/* A facet that needs more triangles than this to cover a rectangle is left to the quarters. */
enum { MOST_SURROUNDING_TRIANGLES = 16, TRIANGLES_PER_SLICE = 4096 };

typedef struct {
    const Run *run;
    TriangleList *halves[2];
} Collecting;

static void collect_half(void *context, size_t half, int thread)
{
    (void)thread;
    const Collecting *const job = context;
    const Run *const run = job->run;
    const size_t count = run->screen->mesh->triangles.count;
    TriangleList list = *job->halves[half];
    Walk walk = screen_walk(
        run->screen, (Range){(uint32_t)(half * count / 2), (uint32_t)((half + 1) * count / 2)},
        run->settings->cull);
    list.count = 0;
    while (task_goes_on(run->task) && LIST_RESERVE(run->task, &list, list.count + 1) &&
           screen_next_covering(&walk, &list.items[list.count]))
        list.count++;
    *job->halves[half] = list;
}

static void find_sides(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Candidates *const candidates = context;
    for (size_t i = first; i < end; i++)
        candidates->sides.items[i] = triangle_sides(&candidates->triangles.items[i]);
}

bool candidates_collect(const Run *run, Candidates *candidates)
{
    pool_run(run->task->pool, 2, collect_half,
             &(Collecting){run, {&candidates->triangles, &candidates->later_half}});
    if (!task_goes_on(run->task) ||
        !LIST_APPEND(run->task, &candidates->triangles, &candidates->later_half) ||
        !LIST_RESIZE(run->task, &candidates->sides, candidates->triangles.count))
        return false;
    pool_run_slices(run->task->pool, candidates->sides.count, TRIANGLES_PER_SLICE, find_sides,
                    candidates);
    return true;
}

void candidates_free(Candidates *candidates)
{
    LIST_FREE(&candidates->triangles);
    LIST_FREE(&candidates->sides);
    LIST_FREE(&candidates->lists);
    LIST_FREE(&candidates->later_half);
}

bool candidates_list_all(Task *task, Candidates *candidates, Range *all)
{
    *all = (Range){0, (uint32_t)candidates->triangles.count};
    if (!LIST_RESIZE(task, &candidates->lists, all->end))
        return false;
    for (uint32_t i = 0; i < all->end; i++)
        candidates->lists.items[i] = i;
    return true;
}

bool candidates_in_box(Task *task, Candidates *candidates, Range parent, Box box, Range *found)
{
    if (!LIST_RESERVE(task, &candidates->lists, 2 * (size_t)parent.end - parent.first))
        return false;
    const Triangle *const triangles = candidates->triangles.items;
    const Sides *const sides = candidates->sides.items;
    uint32_t *const lists = candidates->lists.items;
    /* Boxes first, and then the sides of those that are left. No loop has a branch to guess. */
    uint32_t near_end = parent.end;
    for (uint32_t place = parent.first; place < parent.end; place++) {
        const uint32_t index = lists[place];
        lists[near_end] = index;
        near_end += boxes_meet(triangles[index].box, box);
    }
    uint32_t end = parent.end;
    const bool is_pixel = box_is_pixel(box);
    for (uint32_t place = parent.end; place < near_end; place++) {
        const uint32_t index = lists[place];
        lists[end] = index;
        end += is_pixel ? sides_hold(&sides[index], box.left, box.top)
                        : sides_allow(&sides[index], box_overlap(triangles[index].box, box));
    }
    *found = (Range){parent.end, end};
    return true;
}

uint32_t candidates_count_facets(const Candidates *candidates, Range list)
{
    uint32_t count = list.first < list.end;
    for (uint32_t place = list.first + 1; place < list.end; place++)
        count +=
            candidate_at(candidates, place)->facet != candidate_at(candidates, place - 1)->facet;
    return count;
}

Range candidates_nearest(Run *run, const Candidates *candidates, Range list, Box box)
{
    Range nearest = {0, 0};
    const bool all_cover = box_is_pixel(box);
    for (uint32_t place = list.first; place < list.end; place++) {
        const Triangle *const triangle = candidate_at(candidates, place);
        if (!all_cover && !sides_hold(&candidates->sides.items[candidates->lists.items[place]],
                                      box.left, box.top))
            continue;
        run->counts.of[COUNT_DEPTH_TESTS] += nearest.end > 0;
        if (nearest.end == 0 ||
            triangle_wins(triangle, candidate_at(candidates, nearest.first), box.left, box.top))
            nearest = (Range){place, place + 1};
    }
    if (nearest.end == 0)
        return nearest;
    const uint32_t facet = candidate_at(candidates, nearest.first)->facet;
    while (nearest.first > list.first &&
           candidate_at(candidates, nearest.first - 1)->facet == facet)
        nearest.first--;
    while (nearest.end < list.end && candidate_at(candidates, nearest.end)->facet == facet)
        nearest.end++;
    return nearest;
}

static bool covers_row(const Candidates *candidates, Range facet, Box box, int row)
{
    for (int column = box.left; column < box.right;) {
        const int before = column;
        for (uint32_t place = facet.first; place < facet.end; place++) {
            const Span span = triangle_span(candidate_at(candidates, place), row);
            if (span.left <= column && column < span.right)
                column = span.right;
        }
        if (column == before)
            return false;
    }
    return true;
}

/* A triangle that covers the first and last rows covers those between; a dented facet may not. */
bool candidate_surrounds(const Candidates *candidates, Range facet, Box box)
{
    const uint32_t triangles = facet.end - facet.first;
    if (triangles == 0 || triangles > MOST_SURROUNDING_TRIANGLES ||
        !covers_row(candidates, facet, box, box.top) ||
        !covers_row(candidates, facet, box, box.bottom - 1))
        return false;
    for (int row = box.top + 1; triangles > 1 && row < box.bottom - 1; row++)
        if (!covers_row(candidates, facet, box, row))
            return false;
    return true;
}

/* Nearness is linear, so a plane that wins at the four corners wins everywhere between them. */
static bool wins_at_corners(Run *run, const Triangle *triangle, const Triangle *rival, Box box)
{
    for (int corner = 0; corner < 4; corner++) {
        run->counts.of[COUNT_DEPTH_TESTS]++;
        if (!triangle_wins(triangle, rival, corner % 2 == 0 ? box.left : box.right - 1,
                           corner < 2 ? box.top : box.bottom - 1))
            return false;
    }
    return true;
}

bool candidate_is_in_front(Run *run, const Candidates *candidates, Range facet, Range list, Box box)
{
    for (uint32_t rival = list.first; rival < list.end; rival++) {
        const bool is_own = rival >= facet.first && rival < facet.end;
        for (uint32_t place = facet.first; !is_own && place < facet.end; place++)
            if (!wins_at_corners(run, candidate_at(candidates, place),
                                 candidate_at(candidates, rival), box))
                return false;
    }
    return true;
}

void candidates_tabulate(const Candidates *candidates, Range list, Box box, uint32_t drawn,
                         Table *table)
{
    *table = (Table){TXT_TABLE_CANDIDATES, .columns = {{"facet", TXT_COLUMN_FACET, false},
                                                       {"surrounds", TXT_COLUMN_SURROUNDS, true}}};
    for (Range own = {list.first, list.first}; own.first < list.end; own.first = own.end) {
        const uint32_t facet = candidate_at(candidates, own.first)->facet;
        while (own.end < list.end && candidate_at(candidates, own.end)->facet == facet)
            own.end++;
        const bool surrounds =
            table->row_count < TABLE_ROWS && candidate_surrounds(candidates, own, box);
        table_add(table, (TableRow){{facet, surrounds ? (double)TXT_YES : (double)TXT_NO},
                                    facet == drawn});
    }
}
