#include "zbuffer/stage/export.h"

#include "zbuffer/stage/command.h"
#include "zbuffer/stage/effect.h"
#include "zbuffer/writers/figure.h"
#include "zbuffer/writers/png.h"

/* Coordinates and lines are of the scene. A picture to check would bring its own method. */
static Settings without_check(Settings settings)
{
    settings.check[0] = '\0';
    return settings;
}

bool export_table(Stage *stage, const Settings *settings, char decimal_sign, CharList *table)
{
    const Settings own = without_check(*settings);
    return stage_prepare(stage, &own) && dump_table(&stage->views[0].run, decimal_sign, table);
}

bool export_dump(Stage *stage, const Settings *settings, const char *folder)
{
    char command[COMMAND_CAPACITY];
    command_for_dump(settings, command);
    const Settings own = without_check(*settings);
    return stage_prepare(stage, &own) && dump_write(&stage->views[0].run, command, folder);
}

/* A method that goes by rows or rectangles takes more steps in a larger picture. */
static bool resize(Stage *stage, Settings *settings, Pair size)
{
    if (size.x == settings->size.x && size.y == settings->size.y)
        return true;
    if (!stage_run(stage, settings))
        return false;
    double shares[MAX_VIEWS] = {0};
    for (int i = 0; i < stage->view_count; i++)
        shares[i] = stage->views[i].run.step / real_max(1, stage->views[i].run.step_count);
    settings_resize(settings, size);
    if (!stage_run(stage, settings))
        return false;
    if (settings->steps != UNSET)
        settings->steps = (int)lrint(shares[0] * stage->views[0].run.step_count);
    if (settings->right.has_own[SETTING_STEPS])
        settings_put_right(settings, SETTING_STEPS,
                           rint(shares[1] * stage->views[1].run.step_count));
    return true;
}

bool export_png(Stage *stage, const Settings *settings, Pair size, const char *path)
{
    Settings resized = *settings;
    if (!resize(stage, &resized, size) || !stage_draw(stage, &resized))
        return false;
    const Picture picture = stage_picture(stage);
    return png_write(stage->task, &picture, path);
}

bool export_figure(Stage *stage, const Settings *settings, Pair size, const char *path)
{
    Settings resized = *settings;
    if (!resize(stage, &resized, size) || !stage_draw_figure(stage, &resized))
        return false;
    return figure_write(
        stage->task, &(Figure){stage_picture(stage), stage->drawings, stage->drawing_count}, path);
}

static bool make_sheet(Stage *stage, const Settings *settings, Sheet *sheet)
{
    Settings plotted = settings_for_plot(settings);
    Problem problem;
    if (!settings_check_plot(settings, &problem))
        return task_fail(stage->task, &problem);
    if (settings->views == 0 &&
        !(stage_run(stage, &plotted) && sheet_add_view(sheet, FROM_FRONT, &stage->views[0].run)))
        return false;
    for (StandardView view = 0; view < STANDARD_VIEW_COUNT; view++) {
        if (((unsigned)settings->views >> view & 1U) == 0)
            continue;
        settings_look_from(&plotted, view);
        if (view ==
            FROM_SIDE) /* what stands to the right of the front view is seen from the left */
            plotted.viewpoint.yaw *= -1;
        plotted.steps = UNSET;
        /* They would turn it black, and the other views have them. */
        plotted.dashed =
            settings->dashed && (view != FROM_CORNER || settings->views == 1 << FROM_CORNER);
        if (!stage_run(stage, &plotted) || !sheet_add_view(sheet, view, &stage->views[0].run))
            return false;
    }
    return sheet_plan(stage->task, sheet, settings);
}

static bool check_fit(Task *task, const Sheet *sheet)
{
    return sheet->refusal.kind == PROBLEM_NONE || task_fail(task, &sheet->refusal);
}

bool export_plot(Stage *stage, const Settings *settings, const char *path, PlotStats *stats)
{
    Sheet sheet = {0};
    const bool is_written = make_sheet(stage, settings, &sheet) && check_fit(stage->task, &sheet) &&
                            plot_svg_write(stage->task, &sheet, path);
    *stats = sheet.stats;
    sheet_free(&sheet);
    return is_written;
}

bool export_preview(Stage *stage, const Settings *settings, Pair size, Pixels *pixels,
                    PlotStats *stats)
{
    Sheet sheet = {0};
    const bool is_painted =
        make_sheet(stage, settings, &sheet) &&
        LIST_RESIZE(stage->task, pixels, (size_t)size.x * (size_t)size.y) &&
        sheet_paint(stage->task, &sheet, &(Picture){pixels->items, size.x, size.y, (size_t)size.x});
    *stats = sheet.stats;
    sheet_free(&sheet);
    if (!is_painted)
        LIST_FREE(pixels);
    return is_painted && check_fit(stage->task, &sheet);
}
