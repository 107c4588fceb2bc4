/* It keeps to the plain part of SVG 1.1, which office programs and converters read too. */
#include "zbuffer/writers/figure.h"

#include "zbuffer/base/file.h"
#include "zbuffer/base/number.h"
#include "zbuffer/drawing/typeface.h"
#include "zbuffer/writers/markup.h"
#include "zbuffer/writers/png.h"

#include <stdio.h>

/* libxml2 refuses an attribute of ten million bytes. */
enum { DECIMALS = 2, MOST_LINES_IN_PATH = 50000 };

static void write_number(Output *output, double number)
{
    char digits[NUMBER_CAPACITY];
    const char *end = number_put_fixed(digits, number, DECIMALS);
    while (end[-1] == '0')
        end--;
    output_write(output, digits, (size_t)(end - digits) - (end[-1] == '.'));
}

/* Each ~ in `markup` takes the next of the numbers. */
static void write_with(Output *output, const char *markup, const double *numbers)
{
    for (const char *blank; (blank = strchr(markup, '~')) != NULL; markup = blank + 1) {
        output_write(output, markup, (size_t)(blank - markup));
        /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): it cannot count the blanks */
        write_number(output, *numbers++);
    }
    output_text(output, markup);
}

static const char BASE64_DIGITS[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

typedef struct {
    Output *output;
    uint32_t bits;
    int bit_count;
} Base64;

static void write_base64(void *context, const void *bytes, size_t count)
{
    Base64 *const code = context;
    for (size_t i = 0; i < count; i++) {
        code->bits = code->bits << 8 | ((const uint8_t *)bytes)[i];
        for (code->bit_count += 8; code->bit_count >= 6;) {
            code->bit_count -= 6;
            output_write(code->output, &BASE64_DIGITS[code->bits >> code->bit_count & 0x3FU], 1);
        }
    }
}

static bool is_all_white(const Picture *picture)
{
    for (int row = 0; row < picture->height; row++)
        for (int column = 0; column < picture->width; column++)
            if (picture_row(picture, row)[column] != WHITE)
                return false;
    return true;
}

static void write_pixels(Output *output, const Picture *picture)
{
    const double size[] = {picture->width, picture->height};
    if (is_all_white(picture)) {
        write_with(output, "<rect width=\"~\" height=\"~\" fill=\"#ffffff\"/>\n", size);
        return;
    }
    write_with(output,
               "<image width=\"~\" height=\"~\" image-rendering=\"optimizeSpeed\" "
               "style=\"image-rendering:pixelated\" " /* browsers know only this one */
               "xlink:href=\"data:image/png;base64,",
               size);
    Base64 code = {.output = output};
    png_encode(output->task, picture, write_base64, &code);
    if (code.bit_count > 0) {
        output_write(output, &BASE64_DIGITS[code.bits << (6 - code.bit_count) & 0x3FU], 1);
        output_text(output, code.bit_count == 2 ? "==" : "=");
    }
    output_text(output, "\"/>\n");
}

/* `what` is "fill" or "stroke". */
static void write_paint(Output *output, const char *what, Paint paint)
{
    char attribute[48];
    (void)snprintf(attribute, sizeof attribute, " %s=\"#%06x\"", what, (unsigned)paint.colour);
    output_text(output, attribute);
    (void)snprintf(attribute, sizeof attribute, " %s-opacity=\"~\"", what);
    if (paint.opacity < OPAQUE_PAINT)
        write_with(output, attribute, (double[]){paint.opacity / (double)OPAQUE_PAINT});
}

static void write_polygon(Output *output, const Drawing *drawing, const Shape *shape)
{
    output_text(output, "<polygon");
    write_paint(output, "fill", shape->paint);
    for (uint32_t i = shape->points.first; i < shape->points.end; i++)
        write_with(output, i == shape->points.first ? " points=\"~,~" : " ~,~",
                   (double[]){drawing->points.items[i].x, drawing->points.items[i].y});
    output_text(output, "\"/>\n");
}

static void write_lines(Output *output, const Drawing *drawing, size_t first, size_t end)
{
    Vec2 pen = {NAN, NAN};
    write_with(output, "<path fill=\"none\" stroke-width=\"~\"",
               (double[]){drawing->shapes.items[first].size});
    write_paint(output, "stroke", drawing->shapes.items[first].paint);
    output_text(output, " d=\"");
    for (size_t i = first; i < end; i++) {
        const Vec2 *const ends = drawing->points.items + drawing->shapes.items[i].points.first;
        if (ends[0].x != pen.x || ends[0].y != pen.y)
            write_with(output, "\nM~ ~", (double[]){ends[0].x, ends[0].y});
        pen = ends[1];
        write_with(output, "L~ ~", (double[]){pen.x, pen.y});
    }
    output_text(output, "\"/>\n");
}

static void write_text(Output *output, const Drawing *drawing, const Shape *shape)
{
    static const char *const ANCHORS[] = {[ALIGN_LEFT] = ">",
                                          [ALIGN_CENTRE] = " text-anchor=\"middle\">",
                                          [ALIGN_RIGHT] = " text-anchor=\"end\">"};
    const Vec2 at = drawing->points.items[shape->points.first];
    write_with(output, "<text x=\"~\" y=\"~\" font-size=\"~\"",
               (double[]){at.x, at.y, shape->size});
    write_paint(output, "fill", shape->paint);
    output_text(output, ANCHORS[shape->alignment]);
    markup_write_text(output, drawing->letters.items + shape->text);
    output_text(output, "</text>\n");
}

static void write_drawing(Output *output, const Drawing *drawing, double figure, double number)
{
    const Box place = drawing->place;
    write_with(output,
               "<clipPath id=\"view~-~\"><rect x=\"-0.5\" y=\"-0.5\" width=\"~\" "
               "height=\"~\"/></clipPath>\n"
               "<g transform=\"translate(~ ~)\" clip-path=\"url(#view~-~)\">\n",
               (double[]){figure, number, place.right - place.left, place.bottom - place.top,
                          place.left + 0.5, place.top + 0.5, figure, number});
    for (size_t i = 0; i < drawing->shapes.count && task_goes_on(output->task); i++) {
        const Shape *const shape = &drawing->shapes.items[i];
        if (shape->kind == SHAPE_POLYGON) {
            write_polygon(output, drawing, shape);
        } else if (shape->kind == SHAPE_TEXT) {
            write_text(output, drawing, shape);
        } else {
            const size_t end = drawing_end_of_lines(drawing, i);
            for (; i < end && task_goes_on(output->task); i += MOST_LINES_IN_PATH) {
                task_report(output->task, PHASE_WRITING, i, drawing->shapes.count);
                write_lines(output, drawing, i,
                            end - i < MOST_LINES_IN_PATH ? end : i + MOST_LINES_IN_PATH);
            }
            i = end - 1;
        }
    }
    output_text(output, "</g>\n");
}

static void begin_svg(Output *output, Pair size)
{
    write_with(
        output,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" "
        "xmlns:xlink=\"http://www.w3.org/1999/xlink\"\n"
        "     width=\"~\" height=\"~\" viewBox=\"0 0 ~ ~\"\n"
        "     stroke-linecap=\"round\" stroke-linejoin=\"round\" font-family=\"" TYPEFACE_FAMILY
        "\">\n",
        (double[]){size.x, size.y, size.x, size.y});
}

void figure_put(Output *output, const Figure *figure, int number)
{
    begin_svg(output, (Pair){figure->pixels.width, figure->pixels.height});
    write_with(output, "<g id=\"figure~\">\n", (double[]){number});
    write_pixels(output, &figure->pixels);
    for (size_t i = 0; i < figure->drawing_count; i++)
        if (figure->drawings[i].shapes.count > 0)
            write_drawing(output, &figure->drawings[i], number, (double)i + 1);
    output_text(output, "</g>\n</svg>\n");
}

void figure_put_again(Output *output, Pair size, int number)
{
    begin_svg(output, size);
    write_with(output, "<use xlink:href=\"#figure~\"/>\n</svg>\n", (double[]){number});
}

bool figure_write(Task *task, const Figure *figure, const char *path)
{
    Output output;
    if (output_begin(&output, task, path)) {
        output_text(&output, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
        figure_put(&output, figure, 1);
    }
    return output_finish(task, &output, 1);
}
