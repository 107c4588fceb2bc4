#include "zbuffer/stage/export.h"

#include "zbuffer/stage/command.h"
#include "zbuffer/writers/figure.h"
#include "zbuffer/writers/png.h"

bool export_table(Stage *stage, const Settings *settings, char decimal_sign, CharList *table)
{
    return stage_prepare(stage, settings) && dump_table(&stage->views[0].run, decimal_sign, table);
}

bool export_dump(Stage *stage, const Settings *settings, const char *folder)
{
    char command[COMMAND_CAPACITY];
    command_for_dump(settings, command);
    return stage_prepare(stage, settings) && dump_write(&stage->views[0].run, command, folder);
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
    const Picture picture = stage_picture(stage);
    return figure_write(stage->task, &picture, stage->drawings, stage->drawing_count, path);
}

bool export_plot(Stage *stage, const Settings *settings, const char *path, PlotStats *stats)
{
    Settings plotted = settings_of_view(settings, 0);
    if (METHODS[plotted.method]->draws != DRAWS_LINES) {
        plotted.method = METHOD_HIDDEN_LINE;
        plotted.steps = UNSET;
    }
    return stage_run(stage, &plotted) && plot_svg_write(&stage->views[0].run, path, stats);
}
