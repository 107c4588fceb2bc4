#include "plot_reader.h"

static void read_path(Task *task, char *data, Plot *plot, Vec2 *pen)
{
    Vec2 start = {0, 0};
    while (*data != '"') {
        const char command = *data++;
        Vec2 point = start;
        assert_non_null(strchr("MLZ", command));
        if (command != 'Z') {
            point.x = strtod(data, &data);
            point.y = strtod(data, &data);
        }
        if (command == 'M') {
            start = point;
            plot->pen_up += plot->paths++ > 0 ? vec2_distance(*pen, point) : 0;
        } else {
            plot->pen_down += vec2_distance(*pen, point);
            assert_true(vec2_distance(*pen, point) > 0 &&
                        LIST_PUSH(task, &plot->strokes, ((Stroke){*pen, point})));
        }
        plot->closed_paths += command == 'Z';
        plot->low = (Vec2){real_min(plot->low.x, point.x), real_min(plot->low.y, point.y)};
        plot->high = (Vec2){real_max(plot->high.x, point.x), real_max(plot->high.y, point.y)};
        *pen = point;
        data += *data == ' ';
    }
}

Plot plot_of_settings(Rig *rig, const Settings *settings)
{
    PlotStats reported;
    assert_true(export_plot(&rig->stage, settings, "plot.svg", &reported));
    Plot plot = {.text = read_file("plot.svg", NULL),
                 .shortest_path = INFINITY,
                 .low = {INFINITY, INFINITY}};
    const char *const hidden_layer = strstr(plot.text, "inkscape:label=\"2 hidden\"");
    Vec2 pen = {0, 0};
    for (char *path = plot.text; (path = strstr(path, "<path d=\"")) != NULL;) {
        path += strlen("<path d=\"");
        plot.hidden_paths += hidden_layer != NULL && path > hidden_layer;
        const double before = plot.pen_down;
        read_path(&rig->task, path, &plot, &pen);
        plot.shortest_path = real_min(plot.shortest_path, plot.pen_down - before);
    }
    assert_int_equal(reported.paths, plot.paths);
    assert_near(reported.pen_down, plot.pen_down, 0.002 * plot.paths);
    assert_near(reported.pen_up, plot.pen_up, 0.002 * plot.paths);
    return plot;
}

Plot plot_of(Rig *rig, const char *flags)
{
    const Settings settings = settings_of(flags);
    return plot_of_settings(rig, &settings);
}

void plot_free(Plot *plot)
{
    free(plot->text);
    LIST_FREE(&plot->strokes);
}

double distance_to_strokes(Vec2 point, const StrokeList *strokes)
{
    double nearest = INFINITY;
    for (size_t i = 0; i < strokes->count; i++)
        nearest = real_min(nearest, distance_to_stroke(point, strokes->items[i]));
    return nearest;
}

double strokes_length(const StrokeList *strokes)
{
    double length = 0;
    for (size_t i = 0; i < strokes->count; i++)
        length += vec2_distance(strokes->items[i].from, strokes->items[i].to);
    return length;
}
