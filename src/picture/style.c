#include "zbuffer/picture/style.h"

#include "diagnosis.h"
#include "outline.h"

#include "zbuffer/raster/look_up.h"

enum {
    ROWS_PER_SLICE = 32,
    STROKES_PER_SLICE = 1024,
    PALE_OUTLINE = 0x8A8A8A,
    HIDDEN_LINE_GREY = 0x606060
};

static const double POINT_PENS = 2.6, DASH_PERIOD_PENS = 6;

typedef struct {
    const Framebuffer *framebuffer;
    const Colour *colours; /* by facet number; NULL for plain white */
    const Picture *picture;
} Colouring;

static void colour_rows(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Colouring *const job = context;
    const Picture *const picture = job->picture;
    if (job->colours == NULL)
        picture_fill(picture, (Box){0, (int)first, picture->width, (int)end}, WHITE);
    else
        look_up_rows(job->framebuffer, job->colours, (Range){(uint32_t)first, (uint32_t)end},
                     picture->width, picture->stride, picture->pixels);
}

static bool draw_outlines(StyleCache *cache, const Run *run, const Picture *picture, Colour colour)
{
    if (!outline_trace(run, &cache->ink, &cache->marks))
        return false;
    ink_print(run->task->pool, &cache->ink, picture, colour);
    return true;
}

typedef struct {
    const Run *run;
    Ink *ink;
} Stroking;

static void ink_strokes(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Stroking *const job = context;
    const Run *const run = job->run;
    const double pens = run->method->draws == DRAWS_POINTS ? POINT_PENS : 1;
    for (size_t i = first; i < end && task_goes_on(run->task); i++)
        ink_stroke(job->ink, &run->screen->camera, run->strokes.items[i], pens);
}

/* The dashes go by the picture's columns or rows, so that they run on across short strokes. */
static void ink_dashes(Ink *ink, const Camera *camera, Stroke stroke)
{
    Stroke line = {camera_to_pixels(camera, stroke.from), camera_to_pixels(camera, stroke.to)};
    if (!ink_clip(ink, 1, &line.from, &line.to))
        return;
    const bool is_steep = fabs(line.to.y - line.from.y) > fabs(line.to.x - line.from.x);
    const double start = (is_steep ? line.from.y : line.from.x) / (DASH_PERIOD_PENS * ink->pen);
    const double end = (is_steep ? line.to.y : line.to.x) / (DASH_PERIOD_PENS * ink->pen);
    for (int period = int_floor(real_min(start, end)); period < real_max(start, end); period++) {
        Interval dash = {0, 1};
        interval_keep(&dash, start - period, end - period);
        interval_keep(&dash, period + 0.55 - start, period + 0.55 - end);
        if (dash.from < dash.to)
            ink_line(ink, stroke_part(line, dash).from, stroke_part(line, dash).to, 0.8);
    }
}

static bool draw_strokes(StyleCache *cache, const Run *run, const Picture *picture)
{
    for (size_t i = 0; i < run->hidden_strokes.count && task_goes_on(run->task); i++)
        ink_dashes(&cache->ink, &run->screen->camera, run->hidden_strokes.items[i]);
    if (run->hidden_strokes.count > 0)
        ink_print(run->task->pool, &cache->ink, picture, HIDDEN_LINE_GREY);
    Stroking job = {run, &cache->ink};
    pool_run_slices(run->task->pool, run->strokes.count, STROKES_PER_SLICE, ink_strokes, &job);
    ink_print(run->task->pool, &cache->ink, picture, BLACK);
    return task_goes_on(run->task);
}

/* The first coat: a colour for each facet, or plain white. */
static bool paint_facets(StyleCache *cache, Style style, const Run *run, const Picture *picture)
{
    Palette *const palette = &cache->palette;
    const bool has_palette = style == STYLE_IDS || style == STYLE_LIT || style == STYLE_COLORS;
    if ((style == STYLE_IDS && !palette_of_numbers(run->task, palette, run->screen->mesh)) ||
        (style == STYLE_LIT && !palette_of_light(run->task, palette, run->screen)) ||
        (style == STYLE_COLORS && !palette_of_hues(run->task, palette, run->screen)))
        return false;
    Colouring job = {&run->framebuffer, has_palette ? palette->colours.items : NULL, picture};
    pool_run_slices(run->task->pool, (size_t)picture->height, ROWS_PER_SLICE, colour_rows, &job);
    return true;
}

bool style_paint(StyleCache *cache, Style style, const Run *run, const Framebuffer *truth,
                 const Picture *picture)
{
    const bool has_facets = method_fills_pixels(run->method);
    if (!paint_facets(cache, has_facets ? style : STYLE_OUTLINE, run, picture))
        return false;
    if (has_facets && (style == STYLE_IDS || style == STYLE_LIT))
        return true;

    if (!ink_fit(run->task, &cache->ink, &run->screen->camera))
        return false;
    if (!has_facets)
        return draw_strokes(cache, run, picture);
    if (style == STYLE_DEPTH)
        return diagnosis_depth(cache, run, picture);
    if (style == STYLE_OVERDRAW) {
        diagnosis_overdraw(cache, run, picture);
        return true;
    }
    if (!draw_outlines(cache, run, picture, style == STYLE_ERRORS ? PALE_OUTLINE : BLACK))
        return false;
    if (style == STYLE_ERRORS)
        diagnosis_errors(cache, run, truth, picture);
    return true;
}

void style_cache_free(StyleCache *cache)
{
    ink_free(&cache->ink);
    palette_free(&cache->palette);
    LIST_FREE(&cache->marks);
    LIST_FREE(&cache->nearness);
}
