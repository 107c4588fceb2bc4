#include "zbuffer/stage/view.h"

#include "zbuffer/base/system.h"
#include "zbuffer/fast/routes.h"
#include "zbuffer/picture/strokes.h"
#include "zbuffer/picture/style.h"

bool view_start(View *view, Task *task)
{
    const Method *const method = METHODS[view->settings.method];
    const bool fills = method_fills_pixels(method);
    if (fills && !viewport_project(task, view->viewport))
        return false;
    const Planes notes = fills ? STYLES[view->settings.style]->needs : (Planes){0};
    const double start = system_now_ms();
    if (notes.glass && !palette_of_hues(task, &view->tints, &view->viewport->screen))
        return false;
    const RunSetup setup = {method,
                            &view->viewport->screen,
                            &view->settings,
                            notes,
                            .tints = view->tints.colours.items,
                            .route = route_for(&view->settings)};
    const bool is_started = run_start(&view->run, task, &setup);
    view->prepare_ms =
        system_now_ms() - start - (view->run.views_of_tree == 1 ? view->run.build_ms : 0);
    view->judged_step = RUN_END;
    view->steps_ms = 0;
    view->step_of_before = 0;
    return is_started;
}

/* A grid shows the old value beside the new one, and the algorithm has the counts of the last step.
 * So for them that step is taken alone. */
static bool stop_before(View *view, uint32_t step)
{
    Run *const run = &view->run;
    const bool has_grid = settings_has_grid(&view->settings);
    step = step < run->step_count ? step : run->step_count;
    const bool is_known =
        run->step == step && (has_grid ? view->step_of_before : run->counted_step) == step;
    if (!(has_grid || view->settings.table) || step == 0 || step == RUN_END || is_known)
        return true;
    view->facets_before.count = view->step_of_before = 0;
    if (step <= run->step)
        view->steps_ms = 0;
    if (!run_go_to(run, step - 1) ||
        (has_grid && !LIST_APPEND(run->task, &view->facets_before, &run->framebuffer.facets)))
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
    const bool is_there = stop_before(view, step) && run_go_to(&view->run, step);
    view->steps_ms += system_now_ms() - start;
    return is_there;
}

bool view_judge(View *view)
{
    Viewport *const viewport = view->viewport;
    const bool is_glass = view->run.framebuffer.glass.count > 0;
    if (view->homework != NULL) { /* no step changes it */
        if (view->judged_step == RUN_END && viewport_find_truth(view->run.task, viewport) &&
            homework_judge(view->homework, &view->run, &viewport->truth, &view->judgement))
            view->judged_step = 0;
        return view->judged_step == 0;
    }
    if (view->judged_step != view->run.step &&
        (is_glass ? viewport_count_layers : viewport_find_truth)(view->run.task, viewport) &&
        judge_run(&view->run, is_glass ? &viewport->layers : &viewport->truth, &view->judgement))
        view->judged_step = view->run.step;
    return view->judged_step == view->run.step;
}

void view_free(View *view)
{
    run_free(&view->run);
    palette_free(&view->tints);
    LIST_FREE(&view->judgement.is_wrong);
    LIST_FREE(&view->facets_before);
}

bool view_paint(View *view, const Painting *painting)
{
    const Style *const style = STYLES[view->settings.style];
    const bool fills = method_fills_pixels(view->run.method);
    if (fills && style->needs_judgement && !view_judge(view))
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

double view_picture_ms(const View *view)
{
    return (method_fills_pixels(view->run.method) ? view->viewport->projection_ms : 0) +
           view->prepare_ms + view->steps_ms + view->style_ms;
}

double view_frame_ms(const View *view)
{
    return view_picture_ms(view) - (method_cuts_lines(view->run.method) ? view->style_ms : 0);
}
