/* The painter's algorithm.
 *
 * Sort the facets by depth and paint the farthest first, so that nearer ones cover them. No depth
 * is kept for any pixel. But one number, the mean X of its corners, must stand for a whole facet:
 * the picture is wrong where that number misleads, and where no order at all is right.
 *
 * A step paints all the facets of one depth, in number order. */
#include "zbuffer/methods/methods.h"
#include "zbuffer/run/fill.h"

#include "zbuffer/base/sort.h"
#include "zbuffer/run/facet_depth.h"

enum { FACETS_PER_SLICE = 1 << 14, FACETS_AHEAD = 24 };

/* Depths closer than this, in radii, differ by rounding only. */
static const double SAME_DEPTH = 1e-13;

typedef struct {
    LIST(double) depths;    /* of facet n at n - 1 */
    KeyedList ranks, spare; /* facets, by a whole number that grows toward the eye */
    IndexList step_ends;    /* the place in the order where each step ends */
} Painter;

static double depth_of(const Painter *painter, Keyed rank)
{
    return painter->depths.items[rank.value - 1];
}

static void measure_facets(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Run *const run = context;
    const Painter *const painter = run->state;
    const double farthest = run->screen->camera.far_depth;
    const double keys_per_unit = UINT32_MAX / (2 * farthest);
    for (size_t i = first; i < end; i++) {
        const uint32_t facet = (uint32_t)i + 1;
        const double depth = facet_depth_offset(run->screen, facet);
        painter->depths.items[i] = depth;
        painter->ranks.items[i] = (Keyed){(uint32_t)((farthest - depth) * keys_per_unit), facet};
    }
}

static bool is_same_depth(const Run *run, Keyed a, Keyed b)
{
    return fabs(depth_of(run->state, a) - depth_of(run->state, b)) <=
           SAME_DEPTH * run->screen->camera.viewpoint.radius;
}

static bool comes_first(Run *run, Keyed a, Keyed b)
{
    run->counts.of[COUNT_COMPARISONS]++;
    return is_same_depth(run, a, b) ? a.value < b.value
                                    : depth_of(run->state, a) > depth_of(run->state, b);
}

/* Merge sort. Halves that are in order already cost one comparison. */
static void sort_exactly(Run *run, Keyed *ranks, Keyed *spare, size_t count)
{
    if (count < 2)
        return;
    const size_t half = count / 2;
    sort_exactly(run, ranks, spare, half);
    sort_exactly(run, ranks + half, spare, count - half);
    if (comes_first(run, ranks[half - 1], ranks[half]))
        return;
    for (size_t i = 0; i < half; i++)
        spare[i] = ranks[i];
    for (size_t left = 0, right = half, place = 0; left < half; place++)
        ranks[place] = right == count || comes_first(run, spare[left], ranks[right])
                           ? spare[left++]
                           : ranks[right++];
}

/* Orders the facets from `first` up to `end`, whose keys were too close to tell them apart. */
static bool settle_close_facets(Run *run, uint32_t first, uint32_t end)
{
    Painter *const painter = run->state;
    Keyed *const ranks = painter->ranks.items;
    sort_exactly(run, ranks + first, painter->spare.items, end - first);
    for (uint32_t place = first; place < end; place++) {
        run->order.items[place] = ranks[place].value;
        const bool ends_step =
            place + 1 == end || !is_same_depth(run, ranks[place], ranks[place + 1]);
        if (ends_step && !LIST_PUSH(run->task, &painter->step_ends, place + 1))
            return false;
    }
    return task_goes_on(run->task);
}

/* A radix sort on depths rounded to 32 bits does most of the work without comparing anything. */
static bool sort_facets(Run *run)
{
    Painter *const painter = run->state;
    Task *const task = run->task;
    const uint32_t count = mesh_facet_count(run->screen->mesh);
    if (!LIST_RESIZE(task, &painter->depths, count) || !LIST_RESIZE(task, &painter->ranks, count) ||
        !LIST_RESIZE(task, &run->order, count))
        return false;
    pool_run_slices(task->pool, count, FACETS_PER_SLICE, measure_facets, run);
    if (!sort_by_key(task, &painter->ranks, &painter->spare))
        return false;

    const Keyed *const ranks = painter->ranks.items;
    painter->step_ends.count = 0;
    for (uint32_t first = 0, end = 1; first < count; first = end++) {
        for (; end < count && ranks[end].key - ranks[end - 1].key <= 1; end++)
            run->counts.of[COUNT_COMPARISONS]++;
        run->counts.of[COUNT_COMPARISONS] += end < count;
        if (end + FACETS_AHEAD < count) /* their depths lie all over memory */
            for (uint32_t place = first; place < end; place++)
                __builtin_prefetch(&painter->depths.items[ranks[place + FACETS_AHEAD].value - 1]);
        if (!settle_close_facets(run, first, end))
            return false;
    }
    run->step_count = (uint32_t)painter->step_ends.count;
    return true;
}

/* The places in the order that the steps after `from`, up to and with `to`, paint. */
static Range places_of_steps(const Run *run, uint32_t from, uint32_t to)
{
    const Painter *const painter = run->state;
    return (Range){from == 0 ? 0 : painter->step_ends.items[from - 1],
                   painter->step_ends.items[to - 1]};
}

static bool paint_next_depth(Run *run)
{
    const Range places = places_of_steps(run, run->step, run->step + 1);
    for (uint32_t place = places.first; place < places.end && task_goes_on(run->task); place++)
        fill_facet(run, run_facet_at(run, place));
    return true;
}

static bool paint_depths(Run *run, uint32_t target)
{
    return fill_in_bulk(run, places_of_steps(run, run->step, target));
}

static void report_depth(const Run *run, Report *report)
{
    const Range places = places_of_steps(run, run->step - 1, run->step);
    uint32_t first_painted = NO_FACET;
    uint32_t culled = 0;
    double pixels = 0;
    for (uint32_t place = places.end; place-- > places.first;) {
        const uint32_t facet = run_facet_at(run, place);
        const double covered = fill_measure(run, facet).covered;
        const bool is_culled =
            covered == 0 && run->options.cull && screen_faces_away(run->screen, facet);
        culled += is_culled;
        first_painted = is_culled ? first_painted : facet;
        pixels += covered;
    }
    const ReportKind kind = culled == 0 ? REPORT_DEPTH_PAINTED : REPORT_DEPTH_THINNED;
    const double depth = facet_depth(run->screen, run_facet_at(run, places.first));
    report->sentence =
        (Sentence){first_painted == NO_FACET ? REPORT_DEPTH_CULLED : kind,
                   {places.end - places.first - culled, depth, pixels, first_painted, culled}};
    report->places = places;
}

static uint32_t step_of_place(const Run *run, uint32_t place)
{
    const Painter *const painter = run->state;
    uint32_t step = 1;
    while (painter->step_ends.items[step - 1] <= place)
        step++;
    return step;
}

static void release(void *state)
{
    Painter *const painter = state;
    LIST_FREE(&painter->depths);
    LIST_FREE(&painter->ranks);
    LIST_FREE(&painter->spare);
    LIST_FREE(&painter->step_ends);
}

const Method PAINTER = {
    .key = "painter",
    .draws = DRAWS_FACETS,
    .counts = {[COUNT_PIXEL_WRITES] = true, [COUNT_COMPARISONS] = true},
    .state_size = sizeof(Painter),
    .prepare = sort_facets,
    .step = paint_next_depth,
    .fast_forward = paint_depths,
    .report = report_depth,
    .step_of_place = step_of_place,
    .release = release,
};
