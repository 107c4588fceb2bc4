#include "zbuffer/picture/strokes.h"

#include "pen.h"

enum {
    SHORTEST_SLICE = 1024,
    LONGEST_SLICE = 65536,
    SLICES_PER_ROUND = 8,
    HIDDEN_LINE_GREY = 0x606060
};

/* In widths of an ordinary line. */
static const double DOT = 2.6, DASH_WIDTH = 0.8, DASH_PERIOD = 6, TANGENT_WIDTH = 0.55;

static InkPlacing placing_of(const Painting *painting)
{
    const Camera *const camera = &painting->run->screen->camera;
    const double scale = painting->enlargement.scale * camera->pixels_per_unit;
    return (InkPlacing){painting_place(painting, camera_to_pixels(camera, (Vec2){0, 0})),
                        {scale, -scale}};
}

/* Millions of lines are taken in rounds, so that those which wait for the ink need little memory.
 * Each round takes slices from all over the list, and so from all over the picture. The lines of a
 * long slice ink the same rows again and again, while those are in the cache. */
typedef struct {
    Pen pen;
    size_t slice_size, round, round_count;
} Round;

static void draw_visible(void *context, size_t index, int thread)
{
    const Round *const job = context;
    const Painting *const painting = job->pen.painting;
    const StrokeList *const strokes = &painting->run->strokes[STROKES_SEEN];
    const size_t first = (index * job->round_count + job->round) * job->slice_size;
    if (first >= strokes->count)
        return;
    const size_t count =
        strokes->count - first < job->slice_size ? strokes->count - first : job->slice_size;
    pen_lines(&job->pen, thread, strokes->items + first, count, placing_of(painting));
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
            pen_line(pen, 0, stroke_part(line, dash).from, stroke_part(line, dash).to);
    }
}

bool strokes_paint(const Painting *painting)
{
    const Run *const run = painting->run;
    const double width = painting_pen(painting);
    const Pen hidden = {painting, HIDDEN_LINE_GREY, DASH_WIDTH * width};
    const size_t slice_size =
        (size_t)real_clamp((double)run->strokes[STROKES_SEEN].count / (2 * SLICES_PER_ROUND),
                           SHORTEST_SLICE, LONGEST_SLICE);
    const size_t slices = run->strokes[STROKES_SEEN].count / slice_size + 1;
    Round job = {{painting, BLACK, run->method->draws == DRAWS_POINTS ? DOT * width : width},
                 slice_size,
                 .round_count = painting->keeps_lines ? 1 : slices / SLICES_PER_ROUND + 1};
    paint_white(painting);
    if (run->strokes[STROKES_HIDDEN].count > 0 && pen_begin(&hidden)) {
        for (size_t i = 0; i < run->strokes[STROKES_HIDDEN].count && task_goes_on(run->task); i++)
            draw_dashed(&hidden,
                        ink_placed(placing_of(painting), run->strokes[STROKES_HIDDEN].items[i]));
        if (!painting->keeps_lines)
            pen_print(&hidden);
    }
    const Pen tangent = {painting, BLACK, TANGENT_WIDTH * width};
    if (run->strokes[STROKES_TANGENT].count > 0 && pen_begin(&tangent)) {
        for (size_t i = 0; i < run->strokes[STROKES_TANGENT].count; i++) {
            const Stroke line =
                ink_placed(placing_of(painting), run->strokes[STROKES_TANGENT].items[i]);
            pen_line(&tangent, 0, line.from, line.to);
        }
        if (!painting->keeps_lines)
            pen_print(&tangent);
    }
    if (!pen_begin(&job.pen))
        return false;
    for (; job.round < job.round_count && task_goes_on(run->task); job.round++) {
        if (job.round > 0)
            ink_flush(&painting->cache->ink);
        pool_run(pen_pool(&job.pen), (slices - 1) / job.round_count + 1, draw_visible, &job);
    }
    if (!painting->keeps_lines)
        pen_print(&job.pen);
    return task_goes_on(run->task);
}
