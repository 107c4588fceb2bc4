#include "zbuffer/writers/plot_svg.h"

#include "zbuffer/plot/plot.h"

#include "zbuffer/base/file.h"
#include "zbuffer/base/number.h"
#include "zbuffer/scene/box_tree.h"

enum { DECIMALS = 3 };

/* The lists of strokes: the layers, and then the smooth ones again. */
enum { SMOOTH = LAYER_COUNT, LIST_COUNT };

static const Vec2 PAPER_SIZES[] = {
    [PAPER_A4] = {210, 297},         [PAPER_A4_LANDSCAPE] = {297, 210},
    [PAPER_A3] = {297, 420},         [PAPER_A3_LANDSCAPE] = {420, 297},
    [PAPER_A5] = {148, 210},         [PAPER_A5_LANDSCAPE] = {210, 148},
    [PAPER_LETTER] = {215.9, 279.4}, [PAPER_LETTER_LANDSCAPE] = {279.4, 215.9},
};

_Static_assert(COUNT_OF(PAPER_SIZES) == PAPER_COUNT, "every paper needs a size");

static bool crosses_near_plane(const Screen *screen)
{
    for (size_t i = 0; i < screen->mesh->vertices.count; i++)
        if (camera_is_clipped(&screen->camera,
                              camera_clip_point(&screen->camera, screen->mesh->vertices.items[i])))
            return true;
    return false;
}

/* Edges that pass the eye run out thousands of times as far as the picture, and fitting them in
 * would leave a blot. Such a drawing is cropped as the default picture crops it. */
static bool add_strokes(const Run *run, const StrokeList *strokes, StrokeList *all)
{
    static const Vec2 HALF_WINDOW = {320, 240};
    if (!crosses_near_plane(run->screen))
        return LIST_APPEND(run->task, all, strokes);
    for (size_t i = 0; i < strokes->count; i++) {
        const Stroke s = strokes->items[i];
        Interval part = {0, 1};
        for (int sign = -1; sign <= 1; sign += 2) {
            interval_keep(&part, HALF_WINDOW.x + sign * s.from.x, HALF_WINDOW.x + sign * s.to.x);
            interval_keep(&part, HALF_WINDOW.y + sign * s.from.y, HALF_WINDOW.y + sign * s.to.y);
        }
        if (part.from < part.to && !LIST_PUSH(run->task, all, stroke_part(s, part)))
            return false;
    }
    return true;
}

/* The ink, and not just the pen's middle, stays within the margin. Returns the scale. */
static double fit_to_page(StrokeList strokes[LIST_COUNT], const Settings *page)
{
    Bounds all = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (const StrokeList *layer = strokes; layer < strokes + LIST_COUNT; layer++)
        for (size_t i = 0; i < layer->count; i++)
            all = bounds_union(all, bounds_union(bounds_of_point(layer->items[i].from),
                                                 bounds_of_point(layer->items[i].to)));
    const Vec2 paper = PAPER_SIZES[page->paper];
    const Vec2 size = vec2_sub(all.high, all.low);
    const double border = 2 * page->margin + page->pen;
    const double units_per_mm = real_max(size.x / (paper.x - border), size.y / (paper.y - border));
    const double scale = units_per_mm > 0 ? 1 / units_per_mm : 0;
    const Vec2 middle = vec2_between(all.low, all.high, 0.5);
    for (const StrokeList *layer = strokes; layer < strokes + LIST_COUNT; layer++) {
        for (size_t i = 0; i < 2 * layer->count; i++) {
            Vec2 *const end = i % 2 == 0 ? &layer->items[i / 2].from : &layer->items[i / 2].to;
            *end = (Vec2){paper.x / 2 + (end->x - middle.x) * scale,
                          paper.y / 2 - (end->y - middle.y) * scale};
        }
    }
    return scale;
}

static bool make_layers(const Run *run, const Settings *page, Paths layers[LAYER_COUNT])
{
    StrokeList strokes[LIST_COUNT] = {{0}};
    bool going = add_strokes(run, &run->strokes, &strokes[LAYER_VISIBLE]) &&
                 add_strokes(run, &run->hidden_strokes, &strokes[LAYER_HIDDEN]) &&
                 add_strokes(run, &run->smooth_strokes, &strokes[SMOOTH]);
    if (going) {
        const Viewpoint *const view = &run->screen->camera.viewpoint;
        const double mm_per_radius =
            fit_to_page(strokes, page) * view->radius * view->distance / view->offset_x;
        const PlotRules rules = {page->pen, run->screen->mesh->tolerance * mm_per_radius,
                                 &strokes[SMOOTH], run->has_only_features};
        going = plot_plan(run->task, strokes, &rules, layers);
    }
    for (int layer = 0; layer < LIST_COUNT; layer++)
        LIST_FREE(&strokes[layer]);
    return going;
}

static void write_filled(Output *output, const char *wording, const char *const *blanks,
                         size_t count)
{
    char line[512];
    Text text = text_in(line, sizeof line);
    text_fill(&text, wording, blanks, count);
    output_text(output, line);
}

static void write_path(Output *output, const Vec2 *points, size_t count)
{
    const bool is_closed = path_is_closed(points, count);
    output_text(output, "    <path d=\"");
    for (size_t i = 0; i < count - is_closed; i++) {
        char text[3 * NUMBER_CAPACITY];
        output_text(output, i == 0 ? "M " : " L ");
        char *end = number_put_fixed(text, points[i].x, DECIMALS);
        *end++ = ' ';
        end = number_put_fixed(end, points[i].y, DECIMALS);
        output_write(output, text, (size_t)(end - text));
    }
    output_text(output, is_closed ? " Z\"/>\n" : "\"/>\n");
}

static void write_layers(Output *output, const Settings *page, const Paths layers[LAYER_COUNT],
                         PlotStats *stats)
{
    static const char *const NAMES[LAYER_COUNT][2] = {{"1", "visible"}, {"2", "hidden"}};
    const NumberText pen_width = number_exact(page->pen, '.');
    Vec2 pen = {0, 0};
    for (int layer = 0;
         layer < LAYER_COUNT && (layer == LAYER_VISIBLE || layers[layer].paths.count > 0);
         layer++) {
        const char *const blanks[] = {NAMES[layer][0], NAMES[layer][1], pen_width.chars};
        write_filled(
            output,
            "  <g id=\"%2\" inkscape:groupmode=\"layer\" inkscape:label=\"%1 %2\" fill=\"none\" "
            "stroke=\"black\"\n"
            "     stroke-width=\"%3\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
            blanks, COUNT_OF(blanks));
        for (size_t i = 0; i < layers[layer].paths.count; i++) {
            const Range path = layers[layer].paths.items[i];
            const Vec2 *const points = layers[layer].points.items + path.first;
            write_path(output, points, path.end - path.first);
            stats->pen_up += stats->paths++ > 0 ? vec2_distance(pen, points[0]) : 0;
            stats->pen_down += path_length(points, path.end - path.first);
            pen = points[path.end - path.first - 1];
        }
        output_text(output, "  </g>\n");
    }
}

bool plot_svg_write(const Run *run, const char *path, PlotStats *stats)
{
    const Settings *const page = run->settings;
    Paths layers[LAYER_COUNT] = {{{0}, {0}}};
    Output output;
    *stats = (PlotStats){0, 0, 0};
    if (output_begin(&output, run->task, path) && make_layers(run, page, layers)) {
        const NumberText width = number_exact(PAPER_SIZES[page->paper].x, '.');
        const NumberText height = number_exact(PAPER_SIZES[page->paper].y, '.');
        const char *const blanks[] = {width.chars, height.chars};
        write_filled(&output,
                     "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                     "<svg xmlns=\"http://www.w3.org/2000/svg\"\n"
                     "     xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\"\n"
                     "     width=\"%1mm\" height=\"%2mm\" viewBox=\"0 0 %1 %2\">\n",
                     blanks, COUNT_OF(blanks));
        write_layers(&output, page, layers, stats);
        output_text(&output, "</svg>\n");
    }
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        paths_free(&layers[layer]);
    return output_finish(run->task, &output, 1);
}
