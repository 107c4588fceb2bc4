#include "zbuffer/stage/export.h"

#include "zbuffer/stage/command.h"
#include "zbuffer/writers/png.h"

bool export_table(Stage *stage, const Settings *settings, char decimal_sign, CharList *table)
{
    return stage_prepare(stage, settings) && dump_table(&stage->panes[0].run, decimal_sign, table);
}

bool export_dump(Stage *stage, const Settings *settings, const char *folder)
{
    char command[COMMAND_CAPACITY];
    command_for_dump(settings, command);
    return stage_prepare(stage, settings) && dump_write(&stage->panes[0].run, command, folder);
}

/* A method that goes by rows or rectangles takes more steps in a larger picture. */
static bool draw_resized(Stage *stage, Settings settings, Pair size)
{
    const Run *const run = &stage->panes[0].run;
    const double share = run->step_count == 0 ? 1 : (double)run->step / run->step_count;
    const bool is_whole = settings.steps == UNSET;
    settings_resize(&settings, size);
    settings.steps = UNSET;
    if (!stage_draw(stage, &settings))
        return false;
    settings.steps = (int)lrint(share * run->step_count);
    return is_whole || stage_draw(stage, &settings);
}

bool export_png(Stage *stage, const Settings *settings, Pair size, const char *path)
{
    const bool is_resized = size.x != settings->size.x || size.y != settings->size.y;
    if (!stage_draw(stage, settings) || (is_resized && !draw_resized(stage, *settings, size)))
        return false;
    const Picture picture = stage_picture(stage);
    return png_write(stage->task, &picture, path);
}

bool export_svg(Stage *stage, const Settings *settings, const char *path, PlotStats *stats)
{
    Settings plotted = *settings;
    plotted.compare = UNSET;
    if (METHODS[plotted.method]->draws != DRAWS_LINES) {
        plotted.method = METHOD_HIDDEN_LINE;
        plotted.steps = UNSET;
    }
    return stage_run(stage, &plotted) &&
           plot_svg_write(&stage->panes[0].run, &plotted.page, path, stats);
}
