#include "zbuffer/stage/compose.h"

#include "zbuffer/drawing/rasterise.h"
#include "zbuffer/picture/highlight.h"
#include "zbuffer/stage/effect.h"

enum { DIVIDER = 0xB0B0B0 };

Picture stage_picture(const Stage *stage)
{
    const Pair size = stage->settings.size;
    return (Picture){stage->pixels.items, size.x, size.y, (size_t)size.x};
}

static bool paint_view(Stage *stage, int index, bool is_figure)
{
    const Settings *const settings = &stage->settings;
    View *const view = &stage->views[index];
    const Picture whole = stage_picture(stage);
    Painting painting = {.picture = picture_part(&whole, view->box),
                         .drawing = &stage->drawings[index],
                         .cache = &stage->cache,
                         .keeps_lines = is_figure};
    const bool has_heading =
        stage->view_count > 1 && (settings->highlight || !view_is_data(&view->settings));
    painting.first_free_row = has_heading ? highlight_heading_rows(&painting) : 0;
    drawing_begin(painting.drawing, stage->task, view->box);
    if (!view_paint(view, &painting))
        return false;

    if (settings->highlight && view->settings.steps != UNSET)
        highlight_marks(&painting);
    if (has_heading) {
        const Locale locale = locale_of(settings->language);
        const Phrase heading = heading_of(settings, index, locale);
        const Phrase other = heading_of(settings, 1 - index, locale);
        highlight_heading(&painting, heading.chars, other.chars);
    }
    if (settings->highlight && settings->inspect.x != UNSET)
        highlight_pixel(&painting, settings_inspected_pixel(settings));
    return true;
}

/* A picture of an odd width has a column between its halves. */
static void paint_divider(Stage *stage)
{
    const Picture picture = stage_picture(stage);
    Drawing *const drawing = &stage->drawings[stage->view_count];
    drawing_begin(drawing, stage->task, picture_box(&picture));
    if (stage->view_count == 1)
        return;
    const Box gap = {stage->views[0].box.right, 0, stage->views[1].box.left, picture.height};
    const bool has_data =
        view_is_data(&stage->views[0].settings) || view_is_data(&stage->views[1].settings);
    picture_fill(&picture, gap, has_data ? BLACK : WHITE);
    if (!has_data)
        drawing_box(drawing, solid(DIVIDER), (Box){gap.right - 1, 0, gap.left + 1, gap.bottom});
}

static bool paint_views(Stage *stage, const Settings *settings, bool is_figure)
{
    const size_t pixel_count = (size_t)settings->size.x * (size_t)settings->size.y;
    if (!stage_run(stage, settings) || !LIST_RESIZE(stage->task, &stage->pixels, pixel_count))
        return false;
    for (int i = 0; i < stage->view_count; i++)
        if (!paint_view(stage, i, is_figure))
            return false;
    paint_divider(stage);
    return task_goes_on(stage->task);
}

bool stage_draw(Stage *stage, const Settings *settings)
{
    bool going = paint_views(stage, settings, false);
    const Picture picture = stage_picture(stage);
    for (int i = 0; going && i <= stage->view_count; i++)
        going = rasterise(&stage->drawings[i], &stage->cache.ink, &picture);
    return going;
}

bool stage_draw_figure(Stage *stage, const Settings *settings)
{
    return paint_views(stage, settings, true);
}
