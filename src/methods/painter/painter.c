/* The painter's algorithm (Newell, Newell and Sancha, 1972; they go on to mend its mistakes).
 *
 * Sort the facets by depth and paint the farthest first, so that nearer ones cover them. No depth
 * is kept for any pixel. But one number, the mean X of its corners, must stand for a whole facet:
 * the picture is wrong where that number misleads, and where no order at all is right.
 *
 * A step paints all the facets of one depth, in number order. */
#include "painter.h"

#include "zbuffer/methods/methods.h"
#include "zbuffer/run/facet_depth.h"
#include "zbuffer/run/fill.h"

static bool comes_first(const Painter *painter, uint32_t a, uint32_t b)
{
    const double *const depths = painter->depths.items;
    return have_same_depth(painter, a, b) ? a < b : depths[a - 1] > depths[b - 1];
}

/* Merge sort (von Neumann, 1945): sort each half, and then take the farther of their first facets
 * until one half is used up. That needs about n log2 n comparisons for n facets. */
uint64_t merge_sort(const Painter *painter, uint32_t *facets, uint32_t *spare, size_t count)
{
    if (count < 2)
        return 0;
    const size_t half = count / 2;
    uint64_t comparisons = merge_sort(painter, facets, spare, half) +
                           merge_sort(painter, facets + half, spare, count - half);
    for (size_t i = 0; i < half; i++)
        spare[i] = facets[i];
    for (size_t left = 0, right = half, place = 0; left < half; place++) {
        comparisons += right < count;
        facets[place] = right == count || comes_first(painter, spare[left], facets[right])
                            ? spare[left++]
                            : facets[right++];
    }
    return comparisons;
}

static bool sort_facets(Run *run)
{
    Painter *const painter = run->state;
    const uint32_t count = mesh_facet_count(run->screen->mesh);
    if (!painter_make_room(run, painter))
        return false;
    uint32_t *const order = run->order.items;
    for (uint32_t facet = 1; facet <= count; facet++) {
        painter->depths.items[facet - 1] = facet_depth_offset(run->screen, facet);
        order[facet - 1] = facet;
    }
    run->counts.of[COUNT_SORT_COMPARISONS] =
        merge_sort(painter, order, painter->spare.items, count);
    for (uint32_t end = 1; end <= count; end++)
        if (end == count || !have_same_depth(painter, order[end - 1], order[end]))
            painter->group_ends.items[painter->group_ends.count++] = end;
    run->step_count = (uint32_t)painter->group_ends.count;
    return true;
}

static uint32_t facets_in(const Run *run, uint32_t steps)
{
    const Painter *const painter = run->state;
    return steps == 0 ? 0 : painter->group_ends.items[steps - 1];
}

static bool paint_next_depth(Run *run)
{
    const Range places = {facets_in(run, run->step), facets_in(run, run->step + 1)};
    for (uint32_t place = places.first; place < places.end && task_goes_on(run->task); place++)
        fill_fragment(run, run_fragment_at(run, place));
    return true;
}

static double depth_of(const Run *run, uint32_t facet)
{
    const Painter *const painter = run->state;
    return run->screen->camera.viewpoint.offset_x + painter->depths.items[facet - 1];
}

static Sentence report_depth(Run *run)
{
    const Range places = run_places_of_step(run);
    uint32_t first = NO_FACET;
    uint32_t culled = 0;
    for (uint32_t place = places.first; place < places.end; place++) {
        const uint32_t facet = run_fragment_at(run, place);
        const bool is_culled = run->settings->cull && fill_measure(run, facet).is_culled;
        if (first == NO_FACET && !is_culled)
            first = facet;
        culled += is_culled;
        mark_fragment(&run->marks, ROLE_CURRENT, facet);
    }
    TextId wording =
        places.end - places.first == 1 ? TXT_REPORT_DEPTH_ALONE : TXT_REPORT_DEPTH_PAINTED;
    if (culled > 0)
        wording = first == NO_FACET ? TXT_REPORT_DEPTH_CULLED : TXT_REPORT_DEPTH_PARTLY_CULLED;
    return (Sentence){wording,
                      {{"depth", depth_of(run, run_fragment_at(run, places.first))},
                       {"drawn", places.end - places.first - culled},
                       {"first", first},
                       {"culled", culled}}};
}

static void list_sorted_facets(const Run *run, Table *table)
{
    fill_tabulate(run, table);
    table->columns[2] = (TableColumn){"depth", TXT_COLUMN_MEAN_DEPTH, false};
    for (TableRow *row = table->rows; row < table->rows + table->row_count; row++)
        row->values[2] = depth_of(run, (uint32_t)row->values[1]);
}

static void explain(const Run *run, Algorithm *algorithm)
{
    const Range places = run_places_of_step(run);
    algorithm_add(algorithm, 0, TXT_LINE_MEAN_DEPTHS, 0);
    algorithm_add(algorithm, 0, TXT_LINE_SORT, 0);
    algorithm_add(algorithm, 0, TXT_LINE_EACH_SORTED, places.end - places.first);
    fill_explain_culling(run, algorithm);
    algorithm_add(algorithm, 1, TXT_LINE_PAINT_PIXELS, run->counts_of_step.of[COUNT_PIXEL_WRITES]);
}

bool painter_make_room(Run *run, Painter *painter)
{
    const uint32_t count = mesh_facet_count(run->screen->mesh);
    painter->same_depth = 1e-13 * run->screen->camera.viewpoint.radius;
    painter->group_ends.count = 0;
    return LIST_RESIZE(run->task, &painter->depths, count) &&
           LIST_RESIZE(run->task, &painter->spare, count) &&
           LIST_RESERVE(run->task, &painter->group_ends, count) &&
           LIST_RESIZE(run->task, &run->order, count);
}

static void release(void *state)
{
    Painter *const painter = state;
    LIST_FREE(&painter->depths);
    LIST_FREE(&painter->group_ends);
    LIST_FREE(&painter->spare);
}

const Method PAINTER_METHOD = {
    .draws = DRAWS_FRAGMENTS,
    .counters = {COUNTS_WRITES, [COUNT_SORT_COMPARISONS] = {"comparisons",
                                                            .wording = TXT_COUNT_SORT_COMPARISONS}},
    .state_size = sizeof(Painter),
    .prepare = sort_facets,
    .step = paint_next_depth,
    .explain = explain,
    .report = report_depth,
    .tabulate = list_sorted_facets,
    .key_of = depth_of,
    .is_idle = fill_is_idle,
    .places_in = facets_in,
    .release = release,
};
