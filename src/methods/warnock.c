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
#include "zbuffer/methods/methods.h"
#include "zbuffer/run/fill.h"

/* A facet that needs more triangles than this to cover a rectangle is left to the quarters. */
enum { MOST_SURROUNDING_TRIANGLES = 16 };

/* Splits of smaller rectangles are not remembered: drawn, they would be a blot. */
enum { SMALLEST_SHOWN_SPLIT = 4 };

typedef struct {
    Box box;
    Range inherited; /* in `reaching` */
} Pending;

typedef struct {
    TriangleList triangles;
    IndexList reaching; /* lists of triangles, each rectangle's after its parent's */
    LIST(Pending) pending;
    LIST(Box) splits;
    Box last_box;
    Sentence last_decision;
} Warnock;

static const Triangle *triangle_at(const Run *run, uint32_t place)
{
    const Warnock *const warnock = run->state;
    return &warnock->triangles.items[warnock->reaching.items[place]];
}

static bool collect_triangles(Run *run)
{
    Warnock *const warnock = run->state;
    run->step_count = RUN_END;
    return screen_collect(run->task, run->screen, run->options.cull, &warnock->triangles);
}

static bool begin_with_whole_picture(Run *run)
{
    Warnock *const warnock = run->state;
    const uint32_t count = (uint32_t)warnock->triangles.count;
    if (!LIST_RESIZE(run->task, &warnock->reaching, count))
        return false;
    for (uint32_t i = 0; i < count; i++)
        warnock->reaching.items[i] = i;
    warnock->pending.count = 0;
    warnock->splits.count = 0;
    return LIST_PUSH(run->task, &warnock->pending,
                     ((Pending){screen_picture(run->screen), {0, count}}));
}

/* Lists those of the inherited triangles that reach into the rectangle. */
static bool sift(Run *run, Pending rectangle, Range *found)
{
    Warnock *const warnock = run->state;
    const Range inherited = rectangle.inherited;
    if (!LIST_RESERVE(run->task, &warnock->reaching, 2 * (size_t)inherited.end - inherited.first))
        return false;
    *found = (Range){inherited.end, inherited.end};
    for (uint32_t place = inherited.first; place < inherited.end; place++)
        if (triangle_may_touch(triangle_at(run, place), rectangle.box))
            warnock->reaching.items[found->end++] = warnock->reaching.items[place];
    run->counts.of[COUNT_COMPARISONS] += inherited.end - inherited.first;
    return true;
}

/* One facet's triangles stand together in every list. */
static uint32_t count_facets(const Run *run, Range list)
{
    uint32_t count = list.first < list.end;
    for (uint32_t place = list.first + 1; place < list.end; place++)
        count += triangle_at(run, place)->facet != triangle_at(run, place - 1)->facet;
    return count;
}

/* The triangles of the facet that is nearest at a pixel; none if nothing covers the pixel. */
static Range nearest_facet(Run *run, Range list, int column, int row)
{
    Range nearest = {0, 0};
    for (uint32_t place = list.first; place < list.end; place++) {
        const Triangle *const triangle = triangle_at(run, place);
        if (!triangle_may_touch(triangle, box_of_pixel(column, row)))
            continue;
        run->counts.of[COUNT_DEPTH_TESTS] += nearest.end > 0;
        if (nearest.end == 0 ||
            triangle_wins(triangle, triangle_at(run, nearest.first), column, row))
            nearest = (Range){place, place + 1};
    }
    if (nearest.end == 0)
        return nearest;
    const uint32_t facet = triangle_at(run, nearest.first)->facet;
    while (nearest.first > list.first && triangle_at(run, nearest.first - 1)->facet == facet)
        nearest.first--;
    while (nearest.end < list.end && triangle_at(run, nearest.end)->facet == facet)
        nearest.end++;
    return nearest;
}

static bool covers_row(const Run *run, Range facet, Box box, int row)
{
    for (int column = box.left; column < box.right;) {
        const int before = column;
        for (uint32_t place = facet.first; place < facet.end; place++) {
            const Span span = triangle_span(triangle_at(run, place), row);
            if (span.left <= column && column < span.right)
                column = span.right;
        }
        if (column == before)
            return false;
    }
    return true;
}

/* A triangle that covers the first and last rows covers those between; a dented facet may not. */
static bool surrounds(const Run *run, Range facet, Box box)
{
    const uint32_t triangles = facet.end - facet.first;
    if (triangles == 0 || triangles > MOST_SURROUNDING_TRIANGLES ||
        !covers_row(run, facet, box, box.top) || !covers_row(run, facet, box, box.bottom - 1))
        return false;
    for (int row = box.top + 1; triangles > 1 && row < box.bottom - 1; row++)
        if (!covers_row(run, facet, box, row))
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

static bool is_in_front(Run *run, Range facet, Range list, Box box)
{
    for (uint32_t rival = list.first; rival < list.end; rival++) {
        const bool is_own = rival >= facet.first && rival < facet.end;
        for (uint32_t place = facet.first; !is_own && place < facet.end; place++)
            if (!wins_at_corners(run, triangle_at(run, place), triangle_at(run, rival), box))
                return false;
    }
    return true;
}

static bool split(Run *run, Box box, Range list)
{
    Warnock *const warnock = run->state;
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

/* Names the case and, where it is an easy one, the triangles to draw. */
static ReportKind decide(Run *run, Box box, Range list, uint32_t facet_count, Range *winner)
{
    *winner = list;
    if (facet_count == 0)
        return REPORT_BOX_EMPTY;
    if (facet_count == 1)
        return REPORT_BOX_ONE_FACET;

    /* Only the facet that is nearest at one corner can be in front at all four. */
    *winner = nearest_facet(run, list, box.left, box.top);
    if (box.right - box.left == 1 && box.bottom - box.top == 1)
        return REPORT_BOX_PIXEL;
    if (surrounds(run, *winner, box) && is_in_front(run, *winner, list, box))
        return REPORT_BOX_COVERED;
    *winner = (Range){0, 0};
    return REPORT_BOX_SPLIT;
}

static bool look_at_next_rectangle(Run *run)
{
    Warnock *const warnock = run->state;
    const Pending rectangle = warnock->pending.items[--warnock->pending.count];
    const Box box = rectangle.box;
    Range list;
    Range winner;
    if (!sift(run, rectangle, &list))
        return false;
    const uint32_t facet_count = count_facets(run, list);
    const ReportKind decision = decide(run, box, list, facet_count, &winner);

    for (uint32_t place = winner.first; place < winner.end; place++)
        fill_triangle(run, triangle_at(run, place), box);
    if (decision == REPORT_BOX_SPLIT && !split(run, box, list))
        return false;

    const uint32_t drawn = winner.first < winner.end ? triangle_at(run, winner.first)->facet : 0;
    warnock->last_box = box;
    warnock->last_decision = (Sentence){
        decision,
        {box.right - box.left, box.bottom - box.top, box.left, box.top, facet_count, drawn}};
    if (warnock->pending.count == 0)
        run->step_count = run->step + 1;
    return true;
}

static void report_rectangle(const Run *run, Report *report)
{
    const Warnock *const warnock = run->state;
    report->sentence = warnock->last_decision;
    report->box = warnock->last_box;
    report->splits = warnock->splits.items;
    report->split_count = warnock->splits.count;
}

static void release(void *state)
{
    Warnock *const warnock = state;
    LIST_FREE(&warnock->triangles);
    LIST_FREE(&warnock->reaching);
    LIST_FREE(&warnock->pending);
    LIST_FREE(&warnock->splits);
}

const Method WARNOCK = {
    .key = "warnock",
    .draws = DRAWS_REGIONS,
    .is_exact = true,
    .counts = {[COUNT_PIXEL_WRITES] = true,
               [COUNT_DEPTH_TESTS] = true,
               [COUNT_COMPARISONS] = true,
               [COUNT_SUBDIVISIONS] = true},
    .state_size = sizeof(Warnock),
    .prepare = collect_triangles,
    .rewind = begin_with_whole_picture,
    .step = look_at_next_rectangle,
    .report = report_rectangle,
    .release = release,
};
