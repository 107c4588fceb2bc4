/* Warnock's subdivision (1969).
 *
 * Look at a rectangle of the picture, and at the facets that reach into it. If the answer is easy,
 * draw it. If not, split the rectangle in four and look at each quarter, which inherits only those
 * facets. The answer is easy when the rectangle
 *     is empty,
 *     holds one facet,
 *     is one pixel, or
 *     is surrounded by one facet that is in front of all the others.
 * So the work gathers along edges, and large plain areas cost almost nothing.
 *
 * A step is one rectangle. The recursion is kept on a stack of our own, so that it can pause. */
#include "warnock.h"

#include "zbuffer/methods/methods.h"
#include "zbuffer/run/fill.h"

enum { COUNT_COMPARISONS = FIRST_OWN_COUNT /* of a triangle with a box */, COUNT_SUBDIVISIONS };

/* Splits of smaller rectangles are not remembered: drawn, they would be a blot. */
enum { SMALLEST_SHOWN_SPLIT = 6 };

static bool collect_triangles(Run *run)
{
    Warnock *const warnock = run->state;
    run->step_count = RUN_END; /* not known until no rectangle is left */
    return candidates_collect(run, &warnock->candidates);
}

static bool begin_with_whole_picture(Run *run)
{
    Warnock *const warnock = run->state;
    const Pending whole = {screen_picture(run->screen), candidates_all(&warnock->candidates)};
    warnock->pending.count = warnock->splits.count = 0;
    return LIST_PUSH(run->task, &warnock->pending, whole);
}

/* Names the case and, where it is an easy one, the triangles to draw. */
static TextId decide(Run *run, const Warnock *warnock, Range list, Range *winner)
{
    const Candidates *const candidates = &warnock->candidates;
    const Box box = warnock->box;
    *winner = list;
    if (warnock->facet_count <= 1)
        return warnock->facet_count == 0 ? TXT_REPORT_BOX_EMPTY : TXT_REPORT_BOX_ONE_FACET;

    /* Only the facet that is nearest at one corner of the box can be in front in all of it. */
    *winner = candidates_nearest(run, candidates, list, box);
    if (box_is_pixel(box))
        return TXT_REPORT_BOX_PIXEL;
    if (candidate_surrounds(candidates, *winner, box) &&
        candidate_is_in_front(run, candidates, *winner, list, box))
        return TXT_REPORT_BOX_COVERED;
    *winner = (Range){0, 0};
    return TXT_REPORT_BOX_SPLIT;
}

static bool split(Run *run, Warnock *warnock, Box box, Range list)
{
    const int column = (box.left + box.right) / 2;
    const int row = (box.top + box.bottom) / 2;
    /* Last in, first out: the top left quarter is looked at first. */
    const Box quarters[4] = {{column, row, box.right, box.bottom},
                             {box.left, row, column, box.bottom},
                             {column, box.top, box.right, row},
                             {box.left, box.top, column, row}};
    run->counts.of[COUNT_SUBDIVISIONS]++;
    for (int i = 0; i < 4; i++)
        if (!box_is_empty(quarters[i]) &&
            !LIST_PUSH(run->task, &warnock->pending, ((Pending){quarters[i], list})))
            return false;
    return box.right - box.left < SMALLEST_SHOWN_SPLIT ||
           LIST_PUSH(run->task, &warnock->splits, box);
}

static bool look_at_next_rectangle(Run *run)
{
    Warnock *const warnock = run->state;
    Candidates *const candidates = &warnock->candidates;
    const Pending next = warnock->pending.items[--warnock->pending.count];
    Range list;
    Range winner;
    if (!candidates_in_box(run->task, candidates, next.inherited, next.box, &list))
        return false;
    run->counts.of[COUNT_COMPARISONS] += next.inherited.end - next.inherited.first;
    warnock->box = next.box;
    warnock->list = list;
    warnock->facet_count = candidates_count_facets(candidates, list);
    warnock->decision = decide(run, warnock, list, &winner);
    warnock->facet_drawn = NO_FACET;
    for (uint32_t place = winner.first; place < winner.end; place++) {
        fill_triangle(run, candidate_at(candidates, place), next.box);
        warnock->facet_drawn = candidate_at(candidates, place)->facet;
    }
    if (warnock->decision == TXT_REPORT_BOX_SPLIT)
        return split(run, warnock, next.box, list);
    if (warnock->pending.count == 0)
        run->step_count = run->step + 1;
    return true;
}

static Sentence report_rectangle(Run *run)
{
    const Warnock *const warnock = run->state;
    for (size_t i = 0; i < warnock->splits.count; i++) {
        const Box box = warnock->splits.items[i];
        const int column = (box.left + box.right) / 2;
        const int row = (box.top + box.bottom) / 2;
        mark_segment(&run->marks, ROLE_DONE, (Vec2){column, box.top}, (Vec2){column, box.bottom});
        mark_segment(&run->marks, ROLE_DONE, (Vec2){box.left, row}, (Vec2){box.right, row});
    }
    if (warnock->facet_drawn != NO_FACET)
        mark_fragment(&run->marks, ROLE_NAMED, warnock->facet_drawn);
    mark_box(&run->marks, ROLE_CURRENT, warnock->box);
    return (Sentence){warnock->decision,
                      {{"facets", warnock->facet_count}, {"facet", warnock->facet_drawn}}};
}

static void explain(const Run *run, Algorithm *algorithm)
{
    const Warnock *const warnock = run->state;
    algorithm_add(algorithm, 0, TXT_LINE_EACH_RECTANGLE, 1);
    algorithm_add(algorithm, 1, TXT_LINE_KEEP_FACETS, warnock->facet_count);
    algorithm_add(algorithm, 1, TXT_LINE_CASE_EMPTY, warnock->decision == TXT_REPORT_BOX_EMPTY);
    algorithm_add(algorithm, 1, TXT_LINE_CASE_ONE_FACET,
                  warnock->decision == TXT_REPORT_BOX_ONE_FACET);
    algorithm_add(algorithm, 1, TXT_LINE_CASE_PIXEL, warnock->decision == TXT_REPORT_BOX_PIXEL);
    algorithm_add(algorithm, 1, TXT_LINE_CASE_COVERED, warnock->decision == TXT_REPORT_BOX_COVERED);
    algorithm_add(algorithm, 1, TXT_LINE_CASE_SPLIT, warnock->decision == TXT_REPORT_BOX_SPLIT);
}

static void list_candidates(const Run *run, Table *table)
{
    const Warnock *const warnock = run->state;
    candidates_tabulate(&warnock->candidates, run->step > 0 ? warnock->list : (Range){0, 0},
                        warnock->box, warnock->facet_drawn, table);
}

static void release(void *state)
{
    Warnock *const warnock = state;
    candidates_free(&warnock->candidates);
    LIST_FREE(&warnock->pending);
    LIST_FREE(&warnock->splits);
}

const Method WARNOCK_METHOD = {
    .draws = DRAWS_REGIONS,
    .is_exact = true,
    .steps_follow_size = true,
    .counters = {COUNTS_MINOR_WRITES, COUNTS_DEPTH_TESTS,
                 [COUNT_COMPARISONS] = {"comparisons", .wording = TXT_COUNT_COMPARISONS},
                 [COUNT_SUBDIVISIONS] = {"subdivisions", .wording = TXT_COUNT_SUBDIVISIONS}},
    .state_size = sizeof(Warnock),
    .prepare = collect_triangles,
    .rewind = begin_with_whole_picture,
    .step = look_at_next_rectangle,
    .explain = explain,
    .report = report_rectangle,
    .tabulate = list_candidates,
    .release = release,
};
