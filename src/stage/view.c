#include "zbuffer/stage/view.h"

#include "zbuffer/base/system.h"
#include "zbuffer/picture/strokes.h"
#include "zbuffer/picture/style.h"

bool view_start(View *view, Task *task)
{
    const Method *const method = METHODS[view->settings.method];
    const bool fills = method_fills_pixels(method);
    if (fills && !viewport_project(task, view->viewport))
        return false;
    const RunSetup setup = {method, &view->viewport->screen, &view->settings,
                            .count_writes = fills && STYLES[view->settings.style]->needs_writes};
    const double start = system_now_ms();
    const bool is_started = run_start(&view->run, task, &setup);
    view->prepare_ms = system_now_ms() - start;
    view->steps_ms = 0;
    view->step_of_before = 0;
    return is_started;
}

/* A grid shows the old value beside the new one. */
static bool remember_before(View *view, uint32_t step)
{
    Run *const run = &view->run;
    step = step < run->step_count ? step : run->step_count;
    if (!settings_has_grid(&view->settings) || step == 0 || step == RUN_END ||
        step == view->step_of_before)
        return true;
    view->facets_before.count = view->step_of_before = 0;
    if (!run_go_to(run, step - 1) ||
        !LIST_APPEND(run->task, &view->facets_before, &run->framebuffer.facets))
        return false;
    view->step_of_before = step;
    return true;
}

/* The time is that of reaching this step from the start, by the way that was taken. */
bool view_go_to(View *view, uint32_t step)
{
    const double start = system_now_ms();
    if (step < view->run.step)
        view->steps_ms = 0;
    const bool is_there = remember_before(view, step) && run_go_to(&view->run, step);
    view->steps_ms += system_now_ms() - start;
    return is_there;
}

bool view_paint(View *view, const Painting *painting)
{
    const Style *const style = STYLES[view->settings.style];
    const bool fills = method_fills_pixels(view->run.method);
    if (fills && style->needs_truth && !viewport_find_truth(view->run.task, view->viewport))
        return false;
    const double start = system_now_ms();
    const bool is_painted = fills ? style->paint(painting) : strokes_paint(painting);
    view->style_ms = system_now_ms() - start;
    return is_painted && task_goes_on(view->run.task);
}

bool view_is_data(const Settings *own)
{
    return method_fills_pixels(METHODS[own->method]) && STYLES[own->style]->is_data;
}

double view_frame_ms(const View *view)
{
    const double method_ms = view->prepare_ms + view->steps_ms;
    return view->run.method->ends_in_coordinates
               ? method_ms
               : view->viewport->projection_ms + method_ms + view->style_ms;
}
