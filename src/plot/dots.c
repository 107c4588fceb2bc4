/* A pin hole, or a small part on a huge ground, may be smaller than the pen. It is still there, so
 * it becomes a dot. It differs from a speck of silhouette in that it is closed. */
#include "zbuffer/plot/plot.h"

#include "zbuffer/base/sets.h"
#include "zbuffer/scene/box_tree.h"

static const double MOST_DOT_IN_PENS = 1.5;

/* Strokes that hang together. */
typedef struct {
    Bounds bounds;
    int64_t loops; /* Euler's count: strokes less points, plus one */
} Figure;

static bool is_dot(const Figure *figure, double pen)
{
    return vec2_distance(figure->bounds.low, figure->bounds.high) <= MOST_DOT_IN_PENS * pen &&
           figure->loops > 0;
}

static bool add_dot(Task *task, Bounds bounds, double radius, StrokeList *strokes)
{
    enum { CORNERS = 8 };
    const Vec2 centre = vec2_between(bounds.low, bounds.high, 0.5);
    const Vec2 radii = {real_max(radius, bounds.high.x - centre.x),
                        real_max(radius, bounds.high.y - centre.y)};
    Vec2 corners[CORNERS];
    for (int i = 0; i < CORNERS; i++) {
        const Angle angle = angle_of(i, CORNERS);
        corners[i] = vec2_add(centre, (Vec2){radii.x * angle.cosine, radii.y * angle.sine});
    }
    for (int i = 0; i < CORNERS; i++)
        if (!LIST_PUSH(task, strokes, ((Stroke){corners[i], corners[(i + 1) % CORNERS]})))
            return false;
    return true;
}

/* Each figure is kept at the point that names its set. */
static void find_figures(const PlotGraph *graph, const IndexList *sets, Figure *stats)
{
    for (size_t end = 0; end < graph->ends.count; end += 2)
        sets_join(sets, graph->ends.items[end], graph->ends.items[end + 1]);
    for (uint32_t point = 0; point < graph->points.count; point++) {
        const Bounds own = bounds_of_point(graph->points.items[point]);
        Figure *const figure = &stats[sets_find(sets, point)];
        *figure = figure == &stats[point]
                      ? (Figure){own, 0}
                      : (Figure){bounds_union(figure->bounds, own), figure->loops - 1};
    }
    for (size_t end = 0; end < graph->ends.count; end += 2)
        stats[sets_find(sets, graph->ends.items[end])].loops++;
    /* One that the grain has shrunk to a single point may have been closed. */
    for (size_t point = 0; point < graph->points.count; point++)
        stats[point].loops += graph->degrees.items[point] == 0;
}

bool plot_make_dots(Task *task, StrokeList *strokes, double pen, double radius)
{
    PlotGraph graph = {0};
    IndexList sets = {0};
    LIST(Figure) stats = {0};
    bool going = plot_graph_make(task, strokes, &graph) &&
                 sets_reset(task, &sets, graph.points.count) &&
                 LIST_RESIZE(task, &stats, graph.points.count);
    if (going) {
        memset(stats.items, 0, stats.count * sizeof *stats.items);
        find_figures(&graph, &sets, stats.items);
        strokes->count = 0;
    }
    for (size_t end = 0; going && end < graph.ends.count; end += 2) {
        const uint32_t *const ends = graph.ends.items + end;
        if (!is_dot(&stats.items[sets_find(&sets, ends[0])], pen))
            going = LIST_PUSH(task, strokes,
                              ((Stroke){graph.points.items[ends[0]], graph.points.items[ends[1]]}));
    }
    for (uint32_t point = 0; going && point < graph.points.count; point++)
        if (sets_find(&sets, point) == point && is_dot(&stats.items[point], pen))
            going = add_dot(task, stats.items[point].bounds, radius, strokes);
    plot_graph_free(&graph);
    LIST_FREE(&sets);
    LIST_FREE(&stats);
    return going;
}
