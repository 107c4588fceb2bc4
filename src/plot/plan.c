#include "zbuffer/plot/plot.h"

#include "zbuffer/base/sort.h"

/* Cleaning may merge lines, and never loses one: every point of an outline, a hole or a crease
 * stays within 1.5 pens of ink. Three stages take ink away, and each keeps to its share of that:
 *
 *     pruning    0.9    its reach, and half the gap between its samples
 *     thinning   0.4    1.5 times its distance aside, and that distance along for a crumb
 *     a dot      0.18   its radius */
static const double PRUNING_PENS = 0.8, MOST_THINNING_PENS = 0.16;

/* As ISO 128 has them, in widths of the pen. */
static const double DASH_PENS = 12, GAP_PENS = 3;

/* Lines that are close for less than this only meet at a sharp corner. */
static const double LEAST_STRETCH_PENS = 4;

/* So each later stroke has few to be tried against, and is seldom left in crumbs. */
static bool put_long_strokes_first(Task *task, StrokeList *strokes)
{
    KeyedList order = {0};
    KeyedList spare = {0};
    StrokeList sorted = {0};
    bool going =
        LIST_RESIZE(task, &order, strokes->count) && LIST_RESIZE(task, &sorted, strokes->count);
    /* Equal lengths go by their places, so that the order of a file's facets does not matter. */
    for (uint32_t i = 0; going && i < strokes->count; i++) {
        const Vec2 middle = vec2_between(strokes->items[i].from, strokes->items[i].to, 0.5);
        order.items[i] =
            (Keyed){(uint32_t)grains_in(middle.x) * 7919U + (uint32_t)grains_in(middle.y), i};
    }
    going = going && sort_by_key(task, &order, &spare);
    for (size_t i = 0; going && i < strokes->count; i++) {
        const Stroke stroke = strokes->items[order.items[i].value];
        order.items[i].key = key_longest_first(vec2_distance(stroke.from, stroke.to));
    }
    going = going && sort_by_key(task, &order, &spare);
    for (size_t i = 0; going && i < strokes->count; i++)
        sorted.items[i] = strokes->items[order.items[i].value];
    LIST_FREE(&order);
    LIST_FREE(&spare);
    LIST_FREE(strokes);
    *strokes = sorted;
    return going;
}

/* Of two lines that run together, the one in the longer path should stay whole. */
static bool put_long_paths_first(Task *task, StrokeList *strokes)
{
    Paths paths = {0};
    bool going = plot_join(task, strokes, JOIN_FEWEST, &paths, NULL);
    if (going)
        plot_straighten(&paths);
    going =
        going && paths_sort_longest_first(task, &paths) && paths_to_strokes(task, &paths, strokes);
    paths_free(&paths);
    return going;
}

/* A drawing of every edge is a pattern, and only what is truly one line is drawn once. */
static bool clean_all_edges(Task *task, StrokeList strokes[LAYER_COUNT], const PlotRules *rules)
{
    return put_long_strokes_first(task, &strokes[LAYER_VISIBLE]) &&
           put_long_strokes_first(task, &strokes[LAYER_HIDDEN]) &&
           plot_thin(
               task, strokes,
               (Thinning){real_clamp(rules->blur, PLOT_GRAIN, rules->pen / 4), rules->pen, false});
}

/* Two dashed lines whose ink touches would fill each other's gaps, and pass for a visible one. */
static bool thin_hidden(Task *task, StrokeList *hidden, double pen)
{
    StrokeList alone[LAYER_COUNT] = {[LAYER_HIDDEN] = *hidden};
    const bool going =
        hidden->count == 0 ||
        plot_thin(task, alone, (Thinning){pen * 2 / 3, LEAST_STRETCH_PENS * pen, true});
    *hidden = alone[LAYER_HIDDEN];
    return going;
}

/* A drawing of features loses what the pen cannot show. Thinning leaves loose ends, so these are
 * attached and pruned again after it. */
static bool clean_features(Task *task, StrokeList strokes[LAYER_COUNT], const PlotRules *rules)
{
    const double pen = rules->pen;
    const double distance = real_clamp(rules->blur, pen / 10, MOST_THINNING_PENS * pen);
    PointList dropped[LAYER_COUNT] = {{0}};
    bool going = true;
    for (int layer = 0; going && layer < LAYER_COUNT; layer++)
        going = plot_attach(task, &strokes[layer], real_clamp(rules->blur, 3 * PLOT_GRAIN, pen)) &&
                (layer != LAYER_VISIBLE || plot_drop_wrinkles(task, strokes, rules->rough, pen)) &&
                plot_prune(task, &strokes[layer], PRUNING_PENS * pen, &dropped[layer]) &&
                put_long_paths_first(task, &strokes[layer]);
    going = going &&
            plot_thin(task, strokes, (Thinning){distance, LEAST_STRETCH_PENS * pen, true}) &&
            thin_hidden(task, &strokes[LAYER_HIDDEN], pen);
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        going = going && plot_attach(task, &strokes[layer], 2 * distance) &&
                plot_prune(task, &strokes[layer], PRUNING_PENS * pen, &dropped[layer]);
        LIST_FREE(&dropped[layer]);
    }
    return going;
}

bool plot_plan(Task *task, StrokeList strokes[LAYER_COUNT], const PlotRules *rules,
               Paths layers[LAYER_COUNT])
{
    bool going = rules->is_features ? clean_features(task, strokes, rules)
                                    : clean_all_edges(task, strokes, rules);
    Vec2 pen = {0, 0};
    for (int layer = 0; going && layer < LAYER_COUNT; layer++) {
        going = plot_join(task, &strokes[layer], JOIN_FEWEST, &layers[layer], NULL);
        LIST_FREE(&strokes[layer]);
        if (going)
            plot_straighten(&layers[layer]);
        if (layer != LAYER_VISIBLE && rules->is_features)
            plot_drop_shorter(&layers[layer], rules->pen);
        going = going &&
                (!rules->is_features || plot_pad_specks(task, &layers[layer], rules->pen)) &&
                plot_order(task, &layers[layer], &pen);
    }
    /* The pen's round tip adds a width to each dash, and takes it from each gap. */
    return going && plot_dash(task, &layers[LAYER_HIDDEN], (DASH_PENS - 1) * rules->pen,
                              (GAP_PENS + 1) * rules->pen);
}
