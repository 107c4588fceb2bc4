#include "zbuffer/picture/style.h"

#include "diagnosis.h"
#include "outline.h"

#include "zbuffer/raster/look_up.h"

enum { ROWS_PER_SLICE = 32, STROKES_PER_SLICE = 1024, PALE_OUTLINE = 0x8A8A8A };

static const double POINT_PENS = 2.6;

typedef struct {
    const Planes *planes;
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
        look_up_rows(job->planes, job->colours, (Range){(uint32_t)first, (uint32_t)end},
                     picture->width, picture->stride, picture->pixels);
}

static bool draw_outlines(Studio *studio, const Run *run, const Picture *picture, Colour colour)
{
    if (!outline_trace(run, &studio->ink, &studio->marks))
        return false;
    ink_print(run->task->pool, &studio->ink, picture, colour);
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

static bool draw_strokes(Studio *studio, const Run *run, const Picture *picture)
{
    Stroking job = {run, &studio->ink};
    pool_run_slices(run->task->pool, run->strokes.count, STROKES_PER_SLICE, ink_strokes, &job);
    ink_print(run->task->pool, &studio->ink, picture, BLACK);
    return task_goes_on(run->task);
}

/* The first coat: a colour for each facet, or plain white. */
static bool paint_facets(Studio *studio, Style style, const Run *run, const Picture *picture)
{
    Palette *const palette = &studio->palette;
    const bool has_palette = style == STYLE_IDS || style == STYLE_LIT || style == STYLE_COLORS;
    if ((style == STYLE_IDS && !palette_of_numbers(run->task, palette, run->screen->mesh)) ||
        (style == STYLE_LIT && !palette_of_light(run->task, palette, run->screen)) ||
        (style == STYLE_COLORS && !palette_of_hues(run->task, palette, run->screen)))
        return false;
    Colouring job = {&run->planes, has_palette ? palette->colours.items : NULL, picture};
    pool_run_slices(run->task->pool, (size_t)picture->height, ROWS_PER_SLICE, colour_rows, &job);
    return true;
}

bool style_paint(Studio *studio, Style style, const Run *run, const Planes *truth,
                 const Picture *picture)
{
    const bool has_facets = method_fills_pixels(run->method);
    if (!paint_facets(studio, has_facets ? style : STYLE_OUTLINE, run, picture))
        return false;
    if (has_facets && (style == STYLE_IDS || style == STYLE_LIT))
        return true;

    if (!ink_fit(run->task, &studio->ink, &run->screen->camera))
        return false;
    if (!has_facets)
        return draw_strokes(studio, run, picture);
    if (style == STYLE_DEPTH)
        return diagnosis_depth(studio, run, picture);
    if (style == STYLE_OVERDRAW) {
        diagnosis_overdraw(studio, run, picture);
        return true;
    }
    if (!draw_outlines(studio, run, picture, style == STYLE_ERRORS ? PALE_OUTLINE : BLACK))
        return false;
    if (style == STYLE_ERRORS)
        diagnosis_errors(studio, run, truth, picture);
    return true;
}

void studio_free(Studio *studio)
{
    ink_free(&studio->ink);
    palette_free(&studio->palette);
    LIST_FREE(&studio->marks);
    LIST_FREE(&studio->nearness);
}
