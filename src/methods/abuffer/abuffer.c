/* The A-buffer (after Carpenter, 1984).
 *
 * The Z-buffer keeps one facet for each pixel and forgets the rest, so it cannot show what lies
 * behind glass. Here each pixel keeps a list of all the facets that cover it. When every facet is
 * in, each list is sorted and drawn from far to near. The facets may come in any order and pass
 * through each other. The price is memory for every layer of every pixel.
 *
 * A step is first one facet, which is added to its pixels' lists, and then one row of lists. */
#include "zbuffer/methods/methods.h"
#include "zbuffer/run/fill.h"

#include "layers.h"

enum { COUNT_LAYERS = FIRST_OWN_COUNT, COUNT_DEEPEST };

static bool count_steps(Run *run)
{
    run->step_count = run_place_count(run) + (uint32_t)run->screen->camera.height;
    return true;
}

static bool empty_the_lists(Run *run)
{
    return layers_clear(run->task, run->state, box_overlap(run->framebuffer.area, run->window));
}

static bool add_to_lists(Run *run, uint32_t facet)
{
    uint64_t *const counts = run->counts.of;
    Triangle triangle;
    for (Walk walk = run_walk(run, facet); screen_next(&walk, &triangle);) {
        for (int row = triangle.box.top; row < triangle.box.bottom; row++) {
            const Span span = triangle_span(&triangle, row);
            for (int column = span.left; column < span.right; column++) {
                if (!layers_add(run->task, run->state, column, row, facet,
                                triangle_nearness(&triangle, column, row)))
                    return false;
                counts[COUNT_LAYERS]++;
                if (layers_length(run->state, column, row) > counts[COUNT_DEEPEST])
                    counts[COUNT_DEEPEST]++;
            }
        }
    }
    return counts[COUNT_LAYERS] <= MOST_LAYERS ||
           task_fail(run->task, &(Problem){.kind = PROBLEM_TOO_MANY_LAYERS, .high = MOST_LAYERS});
}

static bool draw_lists(Run *run, int row)
{
    const Box pixels = box_overlap(run->framebuffer.area, run->window);
    LayerList list = {0};
    for (int column = pixels.left;
         box_holds(pixels, column, row) && layers_copy(run->task, run->state, column, row, &list);
         column++) {
        layers_sort(&list);
        for (const Layer *layer = list.items; layer < list.items + list.count; layer++)
            fill_pixel(run, column, row, layer->facet, &(DepthPlane){.nearness = layer->nearness});
    }
    LIST_FREE(&list);
    return task_goes_on(run->task);
}

static uint32_t facets_in(const Run *run, uint32_t steps)
{
    return steps < run_place_count(run) ? steps : run_place_count(run);
}

static bool take_next_step(Run *run)
{
    return run->step < run_place_count(run)
               ? add_to_lists(run, run_fragment_at(run, run->step))
               : draw_lists(run, (int)(run->step - run_place_count(run)));
}

static Sentence report_step(Run *run)
{
    if (run->step <= run_place_count(run))
        return fill_report(run, TXT_REPORT_FACET_LISTED);
    const int row = (int)(run->step - run_place_count(run)) - 1;
    const int width = run->screen->camera.width;
    int lists = 0;
    int longest = 0;
    for (int column = 0; column < width; column++) {
        lists += layers_length(run->state, column, row) > 0;
        longest = int_max(longest, (int)layers_length(run->state, column, row));
    }
    mark_segment(&run->marks, ROLE_GUIDE, (Vec2){-0.5, row}, (Vec2){width - 0.5, row});
    return (Sentence){lists == 0 ? TXT_REPORT_ROW_EMPTY : TXT_REPORT_ROW_SORTED,
                      {{"row", row}, {"lists", lists}, {"longest", longest}}};
}

static void explain(const Run *run, Algorithm *algorithm)
{
    const uint64_t *const counts = run->counts_of_step.of;
    const int row = (int)run->step - (int)run_place_count(run) - 1;
    uint64_t lists = 0;
    for (int column = 0; column < run->screen->camera.width; column++)
        lists += layers_length(run->state, column, row) > 0;
    algorithm_add(algorithm, 0, TXT_LINE_EACH_FACET, row < 0);
    fill_explain_culling(run, algorithm);
    algorithm_add(algorithm, 1, TXT_LINE_EACH_PIXEL, counts[COUNT_LAYERS]);
    algorithm_add(algorithm, 2, TXT_LINE_ADD_TO_LIST, counts[COUNT_LAYERS]);
    algorithm_add(algorithm, 0, TXT_LINE_EACH_ROW, row >= 0);
    algorithm_add(algorithm, 1, TXT_LINE_SORT_LIST, lists);
    algorithm_add(algorithm, 2, TXT_LINE_DRAW_LAYERS, counts[COUNT_PIXEL_WRITES]);
}

static bool is_idle(const Run *run, uint32_t step)
{
    const int row = (int)step - (int)run_place_count(run) - 1;
    return row < 0 ? fill_is_idle(run, step)
                   : row < run->screen->area.top || row >= run->screen->area.bottom;
}

static uint32_t waiting_at(const Run *run, int column, int row, uint32_t *facets, uint32_t most)
{
    LayerList list = {0};
    const bool has_list = most > 0 && layers_copy(run->task, run->state, column, row, &list);
    for (uint32_t i = 0; has_list && i < most && i < list.count; i++)
        facets[i] = list.items[i].facet;
    LIST_FREE(&list);
    return layers_length(run->state, column, row);
}

static void release(void *state)
{
    layers_free(state);
}

const Method ABUFFER_METHOD = {
    .draws = DRAWS_FRAGMENTS,
    .is_exact = true,
    .obeys = {[SETTING_ORDER] = true},
    .steps_follow_size = true,
    .counters = {COUNTS_WRITES, [COUNT_LAYERS] = {"layers", .wording = TXT_COUNT_LAYERS},
                 [COUNT_DEEPEST] = {"deepest", TXT_COUNT_DEEPEST, .is_peak = true}},
    .state_size = sizeof(LayerLists),
    .prepare = count_steps,
    .rewind = empty_the_lists,
    .step = take_next_step,
    .explain = explain,
    .report = report_step,
    .tabulate = fill_tabulate,
    .is_idle = is_idle,
    .waiting_at = waiting_at,
    .places_in = facets_in,
    .release = release,
};
