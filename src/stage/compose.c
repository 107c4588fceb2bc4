#include "zbuffer/stage/compose.h"

#include "zbuffer/drawing/rasterise.h"
#include "zbuffer/picture/grid.h"
#include "zbuffer/picture/highlight.h"
#include "zbuffer/picture/ruler.h"
#include "zbuffer/picture/slice.h"
#include "zbuffer/picture/tree_chart.h"
#include "zbuffer/stage/effect.h"

Picture stage_picture(const Stage *stage)
{
    const Pair size = stage->settings.size;
    return (Picture){stage->pixels.items, size.x, size.y, (size_t)size.x};
}

static Drawing *new_drawing(Stage *stage, Box place)
{
    Drawing *const drawing = &stage->drawings[stage->drawing_count++];
    drawing_begin(drawing, stage->task, place);
    return drawing;
}

static Painting new_painting(Stage *stage, const View *view, Box box, bool is_figure)
{
    const Picture whole = stage_picture(stage);
    return (Painting){.run = &view->run,
                      .truth = &view->viewport->truth,
                      .judgement = &view->judgement,
                      .picture = picture_part(&whole, box),
                      .drawing = new_drawing(stage, box),
                      .cache = &stage->cache,
                      .keeps_lines = is_figure,
                      .end_of_free_rows = box.bottom - box.top,
                      .enlargement = {.scale = 1}};
}

static Picture seen_picture(const Stage *stage, const View *view)
{
    const Camera *const camera = &view->run.screen->camera;
    return (Picture){stage->seen.items, camera->width, camera->height, (size_t)camera->width};
}

/* Paints the bare picture aside, one pixel for each of the method's. The grid enlarges it, and the
 * outside view puts it on the screen. */
static bool paint_seen(Stage *stage, View *view)
{
    const Camera *const camera = &view->run.screen->camera;
    if (!LIST_RESIZE(stage->task, &stage->seen, (size_t)camera->width * (size_t)camera->height))
        return false;
    Painting painting = new_painting(stage, view, view->box, false);
    painting.picture = seen_picture(stage, view);
    painting.is_grid = settings_has_grid(&view->settings);
    stage->drawing_count--;
    return view_paint(view, &painting);
}

static bool paint_grid(Stage *stage, View *view, Painting *painting, bool is_bare)
{
    const Picture cells = seen_picture(stage, view);
    painting->enlargement =
        grid_enlargement(view->settings.grid, painting->picture.width, painting->picture.height);
    painting->is_grid = true;
    if (method_fills_pixels(view->run.method))
        grid_paint_cells(painting, &cells, is_bare);
    else if (!view_paint(view, painting))
        return false;
    if (view->settings.highlight && view->settings.steps != UNSET) /* under the numbers */
        highlight_marks(painting);
    if (!is_bare)
        grid_draw(painting, view->settings.steps != UNSET && view->run.step > 0
                                ? view->facets_before.items
                                : NULL);
    return true;
}

static bool paint_pixels(View *view, Painting *painting)
{
    const Settings *const own = &view->settings;
    const bool is_data = view_is_data(own);
    const bool has_ghost =
        own->highlight && own->steps != UNSET && !is_data && !run_is_over(&view->run);
    if (run_has_limited_buffer(&view->run) && !is_data)
        ruler_draw(painting);
    if (!view_paint(view, painting) ||
        (has_ghost && !viewport_find_truth(view->run.task, view->viewport)))
        return false;
    if (has_ghost)
        highlight_ghost(painting);
    if (own->highlight && (own->steps != UNSET || !is_data))
        highlight_marks(painting);
    if (own->highlight && !is_data)
        tree_chart_draw(painting);
    return true;
}

static void draw_heading(const Stage *stage, int index, const Painting *painting)
{
    const Locale locale = locale_of(stage->settings.language);
    const Phrase heading = heading_of(&stage->settings, index, locale);
    const Phrase other = heading_of(&stage->settings, 1 - index, locale);
    if (painting->first_free_row > 0)
        highlight_heading(painting, heading.chars, other.chars);
}

static int row_of_slice(const Stage *stage, int index)
{
    const Run *const run = &stage->views[index].run;
    const Pair inspected = stage->settings.inspect;
    return int_clamp(inspected.x != UNSET ? inspected.y : slice_row_of_step(run), 0,
                     run->screen->camera.height - 1);
}

static bool paint_picture(Stage *stage, int index, bool is_figure)
{
    const Settings *const settings = &stage->settings;
    View *const view = &stage->views[index];
    const bool is_bare = view_is_data(&view->settings) && !settings->highlight;
    Painting painting = new_painting(stage, view, view->box, is_figure);
    painting.first_free_row =
        stage->view_count > 1 && !is_bare ? highlight_heading_rows(&painting) : 0;
    const bool marks_row = settings->view == VIEW_SLICE && !is_bare;
    const bool has_grid = settings_has_grid(settings);
    if (marks_row && !has_grid) /* under the step's marks */
        slice_mark_row(&painting, row_of_slice(stage, index));
    if (!(has_grid ? paint_grid(stage, view, &painting, is_bare) : paint_pixels(view, &painting)))
        return false;
    if (marks_row && has_grid)
        slice_mark_row(&painting, row_of_slice(stage, index));

    draw_heading(stage, index, &painting);
    if (settings->highlight && settings->inspect.x != UNSET)
        highlight_pixel(&painting, settings_inspected_pixel(settings));
    return true;
}

static bool paint_slice(Stage *stage, int index, bool is_figure)
{
    const Settings *const settings = &stage->settings;
    const View *const view = &stage->views[index];
    const bool is_inspected = settings_inspected_view(settings) == index;
    const Slice slice = {row_of_slice(stage, index), seen_picture(stage, view),
                         settings->highlight && view->settings.steps != UNSET,
                         is_inspected ? &stage->history : NULL,
                         is_inspected ? settings_inspected_pixel(settings).x : UNSET};
    const Painting painting =
        new_painting(stage, view, settings_outside_box(settings, index), is_figure);
    return stage_trace(stage) && slice_paint(&painting, &slice);
}

/* Those that were asked for, and those in which the two halves differ. */
static unsigned dimensions_of(const Stage *stage)
{
    unsigned dimensions = (unsigned)stage->settings.dimensions;
    for (ShownDimension own = 0; own < DIMENSION_COUNT; own++)
        dimensions |= (unsigned)settings_differ_in(&stage->views[0].settings,
                                                   &stage->views[stage->view_count - 1].settings,
                                                   dimension_setting(own))
                      << own;
    return dimensions;
}

static bool paint_outside(Stage *stage, int index, bool is_figure)
{
    const Settings *const settings = &stage->settings;
    const View *const view = &stage->views[index];
    const Box box = settings_outside_box(settings, index);
    const bool is_inspected = settings_inspected_view(settings) == index;
    const Outside outside = {seen_picture(stage, view),
                             new_drawing(stage, box),
                             settings->highlight && view->settings.steps != UNSET,
                             is_inspected ? &stage->history : NULL,
                             is_inspected ? settings_inspected_pixel(settings) : settings->inspect,
                             &stage->outside,
                             dimensions_of(stage)};
    Painting painting = new_painting(stage, view, box, is_figure);
    painting.first_free_row = stage->view_count > 1 && settings->view == VIEW_OUTSIDE
                                  ? highlight_heading_rows(&painting)
                                  : 0;
    if (!stage_trace(stage) || !outside_paint(&painting, &outside))
        return false;
    draw_heading(stage, index, &painting);
    return true;
}

/* A picture of an odd width or height has a line of pixels between its halves. */
static void paint_divider(Stage *stage, Box first, Box second)
{
    const Picture picture = stage_picture(stage);
    const bool is_upright = second.left > first.left;
    const Box gap = is_upright ? (Box){first.right, 0, second.left, picture.height}
                               : (Box){0, first.bottom, picture.width, second.top};
    const Box line = is_upright ? (Box){gap.right - 1, 0, gap.left + 1, gap.bottom}
                                : (Box){0, gap.bottom - 1, gap.right, gap.top + 1};
    const bool has_data = stage->settings.view != VIEW_OUTSIDE &&
                          (view_is_data(&stage->views[0].settings) ||
                           view_is_data(&stage->views[stage->view_count - 1].settings));
    picture_fill(&picture, gap, has_data ? BLACK : WHITE);
    if (!has_data)
        drawing_box(new_drawing(stage, picture_box(&picture)), solid(FAINTEST_LINE), line);
}

static bool paint_views(Stage *stage, const Settings *wanted, bool is_figure)
{
    const Settings *const settings = &stage->settings;
    if (!stage_run(stage, wanted) ||
        !LIST_RESIZE(stage->task, &stage->pixels,
                     (size_t)settings->size.x * (size_t)settings->size.y))
        return false;
    stage->drawing_count = 0;
    for (int i = 0; i < stage->view_count; i++)
        if (((settings->view != VIEW_PICTURE || settings_has_grid(settings)) &&
             !paint_seen(stage, &stage->views[i])) ||
            (settings->view != VIEW_OUTSIDE && !paint_picture(stage, i, is_figure)) ||
            (settings->view != VIEW_PICTURE &&
             !(settings->view == VIEW_SLICE ? paint_slice : paint_outside)(stage, i, is_figure)))
            return false;
    if (stage->view_count > 1)
        paint_divider(stage, stage->views[0].box, stage->views[1].box);
    if (settings_have_side_view(settings))
        paint_divider(stage, stage->views[0].box, settings_outside_box(settings, 0));
    return task_goes_on(stage->task);
}

bool stage_draw(Stage *stage, const Settings *settings)
{
    bool going = paint_views(stage, settings, false);
    const Picture picture = stage_picture(stage);
    for (size_t i = 0; going && i < stage->drawing_count; i++)
        going = rasterise(&stage->drawings[i], &stage->cache.ink, &picture);
    return going;
}

bool stage_draw_figure(Stage *stage, const Settings *settings)
{
    return paint_views(stage, settings, true);
}
