#include "zbuffer/plot/plot.h"

#include "zbuffer/base/sort.h"

typedef struct {
    uint32_t major, minor;
} TwoKeys;

typedef LIST(TwoKeys) TwoKeysList;

static bool are_equal(TwoKeys a, TwoKeys b)
{
    return a.major == b.major && a.minor == b.minor;
}

/* The values of `order` are then places in `keys`. */
static bool sort_by_both(Task *task, const TwoKeysList *keys, KeyedList *order)
{
    KeyedList spare = {0};
    bool going = LIST_RESIZE(task, order, keys->count);
    for (uint32_t i = 0; going && i < order->count; i++)
        order->items[i] = (Keyed){keys->items[i].minor, i};
    going = going && sort_by_key(task, order, &spare);
    for (size_t i = 0; going && i < order->count; i++)
        order->items[i].key = keys->items[order->items[i].value].major;
    going = going && sort_by_key(task, order, &spare);
    LIST_FREE(&spare);
    return going;
}

/* Each stroke becomes its two points' numbers, the lower first. */
static bool number_points(Task *task, const StrokeList *strokes, PlotGraph *graph,
                          TwoKeysList *pairs)
{
    TwoKeysList ends = {0};
    KeyedList order = {0};
    bool going =
        LIST_RESIZE(task, &ends, 2 * strokes->count) && LIST_RESIZE(task, pairs, strokes->count);
    for (size_t i = 0; going && i < ends.count; i++) {
        const Vec2 at = i % 2 == 0 ? strokes->items[i / 2].from : strokes->items[i / 2].to;
        ends.items[i] = (TwoKeys){(uint32_t)grains_in(at.x), (uint32_t)grains_in(at.y)};
        pairs->items[i / 2].major = UINT32_MAX;
    }
    going = going && sort_by_both(task, &ends, &order);
    for (size_t i = 0; going && i < order.count; i++) {
        const TwoKeys own = ends.items[order.items[i].value];
        if (i == 0 || !are_equal(own, ends.items[order.items[i - 1].value]))
            going = LIST_PUSH(
                task, &graph->points,
                ((Vec2){(int32_t)own.major * PLOT_GRAIN, (int32_t)own.minor * PLOT_GRAIN}));
        TwoKeys *const pair = &pairs->items[order.items[i].value / 2];
        *(pair->major == UINT32_MAX ? &pair->major : &pair->minor) =
            (uint32_t)graph->points.count - 1;
    }
    LIST_FREE(&ends);
    LIST_FREE(&order);
    return going;
}

static bool add_stroke(Task *task, PlotGraph *graph, uint32_t from, uint32_t to)
{
    graph->degrees.items[from]++;
    graph->degrees.items[to]++;
    return LIST_PUSH(task, &graph->ends, from) && LIST_PUSH(task, &graph->ends, to);
}

/* A figure that the grain has shrunk to one point is still there, so it gets one grain of length.
 */
static bool keep_lone_points(Task *task, PlotGraph *graph)
{
    const uint32_t count = (uint32_t)graph->points.count;
    for (uint32_t point = 0; point < count; point++) {
        const Vec2 beside = vec2_add(graph->points.items[point], (Vec2){PLOT_GRAIN, 0});
        if (graph->degrees.items[point] == 0 &&
            !(LIST_PUSH(task, &graph->points, beside) && LIST_PUSH(task, &graph->degrees, 0) &&
              add_stroke(task, graph, point, (uint32_t)graph->points.count - 1)))
            return false;
    }
    return true;
}

bool plot_graph_make(Task *task, const StrokeList *strokes, PlotGraph *graph)
{
    TwoKeysList pairs = {0};
    KeyedList order = {0};
    bool going = number_points(task, strokes, graph, &pairs) &&
                 sort_by_both(task, &pairs, &order) &&
                 LIST_RESIZE(task, &graph->degrees, graph->points.count);
    if (going)
        memset(graph->degrees.items, 0, graph->degrees.count * sizeof(uint32_t));
    for (size_t i = 0; going && i < order.count; i++) {
        const TwoKeys own = pairs.items[order.items[i].value];
        if (own.major != own.minor &&
            (i == 0 || !are_equal(own, pairs.items[order.items[i - 1].value])))
            going = add_stroke(task, graph, own.major, own.minor);
    }
    LIST_FREE(&pairs);
    LIST_FREE(&order);
    return going && keep_lone_points(task, graph) && task_goes_on(task);
}

void plot_graph_free(PlotGraph *graph)
{
    LIST_FREE(&graph->points);
    LIST_FREE(&graph->ends);
    LIST_FREE(&graph->degrees);
}
