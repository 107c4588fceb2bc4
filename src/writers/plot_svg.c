#include "zbuffer/writers/plot_svg.h"

#include "zbuffer/base/file.h"
#include "zbuffer/base/number.h"
#include "zbuffer/drawing/typeface.h"
#include "zbuffer/writers/markup.h"

enum { DECIMALS = 3 };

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

static void write_view(Output *output, const Sheet *sheet, StandardView view, int layer)
{
    const Paths *const paths = &sheet->views[view].layers[layer];
    const bool has_group = sheet->has_standard_views && paths->paths.count > 0;
    if (has_group)
        write_filled(output, "   <g class=\"%1\">\n", &setting_choice(SETTING_VIEWS, view)->key, 1);
    for (size_t i = 0; i < paths->paths.count; i++) {
        const Range path = paths->paths.items[i];
        write_path(output, paths->points.items + path.first, path.end - path.first);
    }
    if (has_group)
        output_text(output, "   </g>\n");
}

static void write_layer(Output *output, const Sheet *sheet, int layer)
{
    static const char *const NAMES[LAYER_COUNT][2] = {
        {"1", "visible"}, {"2", "hidden"}, {"3", "tangent"}};
    size_t path_count = 0;
    for (StandardView view = 0; view < STANDARD_VIEW_COUNT; view++)
        path_count += sheet->views[view].layers[layer].paths.count;
    if (layer != LAYER_VISIBLE && path_count == 0)
        return;
    const NumberText pen_width = number_exact(layer_pen(layer, sheet->pen), '.');
    const char *const blanks[] = {NAMES[layer][0], NAMES[layer][1], pen_width.chars};
    write_filled(
        output,
        "  <g id=\"%2\" inkscape:groupmode=\"layer\" inkscape:label=\"%1 %2\" fill=\"none\" "
        "stroke=\"black\"\n"
        "     stroke-width=\"%3\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n",
        blanks, COUNT_OF(blanks));
    for (StandardView view = 0; view < STANDARD_VIEW_COUNT; view++)
        write_view(output, sheet, view, layer);
    output_text(output, "  </g>\n");
}

/* AxiDraw does not plot a layer whose name begins with %. */
static void write_caption(Output *output, const Sheet *sheet)
{
    const NumberText numbers[] = {number_rounded(sheet->caption_at.x, DECIMALS, '.'),
                                  number_rounded(sheet->caption_at.y, DECIMALS, '.'),
                                  number_exact(CAPTION_MM, '.')};
    write_filled(
        output,
        "  <g id=\"caption\" inkscape:groupmode=\"layer\" inkscape:label=\"%caption\">\n"
        "    <text x=\"%1\" y=\"%2\" font-family=\"" TYPEFACE_FAMILY "\" font-size=\"%3\">",
        (const char *[]){numbers[0].chars, numbers[1].chars, numbers[2].chars}, COUNT_OF(numbers));
    markup_write_text(output, sheet->caption);
    output_text(output, "</text>\n  </g>\n");
}

bool plot_svg_write(Task *task, const Sheet *sheet, const char *path)
{
    Output output;
    if (output_begin(&output, task, path)) {
        const NumberText width = number_exact(sheet->paper.x, '.');
        const NumberText height = number_exact(sheet->paper.y, '.');
        const char *const blanks[] = {width.chars, height.chars};
        write_filled(&output,
                     "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                     "<svg xmlns=\"http://www.w3.org/2000/svg\"\n"
                     "     xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\"\n"
                     "     width=\"%1mm\" height=\"%2mm\" viewBox=\"0 0 %1 %2\">\n",
                     blanks, COUNT_OF(blanks));
        for (int layer = 0; layer < LAYER_COUNT; layer++)
            write_layer(&output, sheet, layer);
        if (sheet->caption[0] != '\0')
            write_caption(&output, sheet);
        output_text(&output, "</svg>\n");
    }
    return output_finish(task, &output, 1);
}
