#include "zbuffer/plot/plot.h"

#include "zbuffer/scene/edges.h"
#include "zbuffer/scene/model.h"

/* The sides of triangles with two corners alike are the strokes, each once. */
static bool list_each_once(Task *task, const Mesh *points, PlotGraph *graph)
{
    Edges edges = {0};
    const bool going = edges_of_triangles(task, points, &points->triangles, &edges) &&
                       LIST_RESIZE(task, &graph->ends, 2 * edges.list.count);
    for (size_t i = 0; going && i < graph->ends.count; i++)
        graph->ends.items[i] = edges.list.items[i / 2].vertex[i % 2];
    edges_free(&edges);
    return going;
}

bool plot_graph_make(Task *task, const StrokeList *strokes, PlotGraph *graph)
{
    Mesh points = {0}; /* only its vertices and triangles */
    Welder welder = {0};
    bool going = true;
    for (size_t i = 0; going && i < strokes->count; i++) {
        uint32_t ends[2] = {0, 0};
        for (int end = 0; going && end < 2; end++) {
            const Vec2 at = end == 0 ? strokes->items[i].from : strokes->items[i].to;
            const Vec3 on_grain = {rint(at.x / PLOT_GRAIN) * PLOT_GRAIN,
                                   rint(at.y / PLOT_GRAIN) * PLOT_GRAIN, 0};
            going = welder_add(task, &welder, &points, on_grain, &ends[end]);
        }
        going = going && LIST_PUSH(task, &points.triangles,
                                   ((MeshTriangle){{ends[0], ends[1], ends[1]}, 0}));
    }
    welder_free(&welder);
    going = going && list_each_once(task, &points, graph) &&
            LIST_RESIZE(task, &graph->points, points.vertices.count) &&
            LIST_RESIZE(task, &graph->degrees, points.vertices.count);
    for (size_t i = 0; going && i < points.vertices.count; i++) {
        graph->points.items[i] = (Vec2){points.vertices.items[i].x, points.vertices.items[i].y};
        graph->degrees.items[i] = 0;
    }
    for (size_t end = 0; going && end < graph->ends.count; end++)
        graph->degrees.items[graph->ends.items[end]]++;
    mesh_free(&points);
    return going && task_goes_on(task);
}

void plot_graph_free(PlotGraph *graph)
{
    LIST_FREE(&graph->points);
    LIST_FREE(&graph->ends);
    LIST_FREE(&graph->degrees);
}
