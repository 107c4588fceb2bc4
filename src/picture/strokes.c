#include "zbuffer/picture/strokes.h"

#include "pen.h"

enum { STROKES_PER_SLICE = 1024, HIDDEN_LINE_GREY = 0x606060 };

/* In widths of an ordinary line. */
static const double DOT = 2.6, DASH_WIDTH = 0.8, DASH_PERIOD = 6;

static Stroke in_pixels(const Painting *painting, Stroke stroke)
{
    const Camera *const camera = &painting->run->screen->camera;
    return (Stroke){painting_place(painting, camera_to_pixels(camera, stroke.from)),
                    painting_place(painting, camera_to_pixels(camera, stroke.to))};
}

static void draw_visible(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Pen *const pen = context;
    const Run *const run = pen->painting->run;
    for (size_t i = first; i < end && task_goes_on(run->task); i++) {
        const Stroke line = in_pixels(pen->painting, run->strokes.items[i]);
        pen_line(pen, line.from, line.to);
    }
}

/* The dashes go by the picture's columns or rows, so that they run on across short strokes. */
static void draw_dashed(const Pen *pen, Stroke line)
{
    const Picture *const picture = &pen->painting->picture;
    if (!clip_to_picture(picture->width, picture->height, 1, &line.from, &line.to))
        return;
    const double period_length = DASH_PERIOD * painting_pen(pen->painting);
    const bool is_steep = fabs(line.to.y - line.from.y) > fabs(line.to.x - line.from.x);
    const double start = (is_steep ? line.from.y : line.from.x) / period_length;
    const double end = (is_steep ? line.to.y : line.to.x) / period_length;
    for (int period = int_floor(real_min(start, end)); period < real_max(start, end); period++) {
        Interval dash = {0, 1};
        interval_keep(&dash, start - period, end - period);
        interval_keep(&dash, period + 0.55 - start, period + 0.55 - end);
        if (dash.from < dash.to)
            pen_line(pen, stroke_part(line, dash).from, stroke_part(line, dash).to);
    }
}

bool strokes_paint(const Painting *painting)
{
    const Run *const run = painting->run;
    const double width = painting_pen(painting);
    const Pen hidden = {painting, HIDDEN_LINE_GREY, DASH_WIDTH * width};
    Pen visible = {painting, BLACK, run->method->draws == DRAWS_POINTS ? DOT * width : width};
    paint_white(painting);
    if (!pen_begin(&hidden))
        return false;
    for (size_t i = 0; i < run->hidden_strokes.count && task_goes_on(run->task); i++)
        draw_dashed(&hidden, in_pixels(painting, run->hidden_strokes.items[i]));
    if (run->hidden_strokes.count > 0 && !painting->keeps_lines)
        pen_print(&hidden);
    pool_run_slices(pen_pool(&visible), run->strokes.count, STROKES_PER_SLICE, draw_visible,
                    &visible);
    if (!painting->keeps_lines)
        pen_print(&visible);
    return task_goes_on(run->task);
}
