/* The table of styles, and the four that give each facet one colour. */
#include "zbuffer/picture/style.h"

#include "outline.h"

#define LIST_STYLE(id, key, style) [id] = &(style),

const Style *const STYLES[STYLE_COUNT] = {STYLE_CHOICES(LIST_STYLE)};

static bool paint_outlined(const Painting *painting)
{
    return outline_draw_on_white(painting, BLACK);
}

const Style OUTLINE_STYLE = {.paint = paint_outlined};

static bool paint_lit(const Painting *painting)
{
    const Run *const run = painting->run;
    if (!palette_of_light(run->task, &painting->cache->palette, run->screen))
        return false;
    paint_from_palette(painting);
    return true;
}

const Style LIT_STYLE = {.paint = paint_lit};

static bool paint_hues(const Painting *painting)
{
    const Run *const run = painting->run;
    if (!palette_of_hues(run->task, &painting->cache->palette, run->screen))
        return false;
    paint_from_palette(painting);
    return outline_draw(painting, BLACK);
}

const Style COLORS_STYLE = {.paint = paint_hues};

static bool paint_numbers(const Painting *painting)
{
    const Run *const run = painting->run;
    if (!palette_of_numbers(run->task, &painting->cache->palette, run->screen->mesh))
        return false;
    paint_from_palette(painting);
    return true;
}

const Style IDS_STYLE = {.paint = paint_numbers, .is_data = true};
