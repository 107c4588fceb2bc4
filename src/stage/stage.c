#include "zbuffer/stage/stage.h"

#include "zbuffer/scene/ties.h"
#include "zbuffer/settings/typing.h"
#include "zbuffer/stage/effect.h"

void stage_init(Stage *stage, Task *task)
{
    *stage = (Stage){.task = task};
}

/* All that may hold on to something of the mesh. */
static void free_mesh_and_users(Stage *stage)
{
    for (int i = 0; i < MAX_VIEWS; i++) {
        view_free(&stage->views[i]);
        viewport_free(&stage->viewports[i]);
    }
    style_cache_free(&stage->cache);
    outside_cache_free(&stage->outside);
    mesh_free(&stage->mesh);
}

void stage_free(Stage *stage)
{
    free_mesh_and_users(stage);
    for (size_t i = 0; i < COUNT_OF(stage->drawings); i++)
        drawing_free(&stage->drawings[i]);
    homework_free(&stage->homework);
    LIST_FREE(&stage->history);
    LIST_FREE(&stage->pixels);
    LIST_FREE(&stage->seen);
}

static void undo(Stage *stage, Redo redo)
{
    if (redo > stage->redo)
        stage->redo = redo;
}

void stage_forget_frame(Stage *stage)
{
    undo(stage, REDO_VIEW);
}

static bool read_model(Task *task, const Settings *settings, Mesh *mesh, ModelNotes *notes)
{
    UpAxis up = settings->placement == PLACEMENT_AS_IS ? AS_IS : (UpAxis)settings->up;
    if (settings->placement == PLACEMENT_CELLS) {
        up = IN_CELLS;
        mesh->cells = settings_grid_or_usual(settings);
    }
    const bool is_usual = settings->placement == PLACEMENT_FIT && settings->up == UNSET;
    return model_file_read(task, settings->model, is_usual ? NULL : &up, mesh, notes);
}

static bool replace_mesh(Stage *stage, const Settings *settings)
{
    Mesh mesh = {0};
    ModelNotes notes = {0};
    const bool is_made =
        settings->scene == SCENE_MODEL
            ? read_model(stage->task, settings, &mesh, &notes)
            : scene_build(stage->task, settings->scene,
                          (Recipe){settings->tessellation, settings->variant}, &mesh);
    task_report(stage->task, PHASE_DRAWING, 0, 1);
    if (!is_made) {
        mesh_free(&mesh);
        return false;
    }
    free_mesh_and_users(stage);
    stage->mesh = mesh;
    stage->notes = notes;
    stage->has_mesh = true;
    stage->lacks_ties = settings->scene == SCENE_MODEL;
    return true;
}

static bool take_settings(Stage *stage, const Settings *settings)
{
    const Redo redo = stage->has_mesh ? settings_redo(&stage->settings, settings) : REDO_MESH;
    if (redo == REDO_MESH && !replace_mesh(stage, settings))
        return false;
    undo(stage, redo);
    stage->settings = *settings;
    stage->view_count = settings_view_count(settings);
    for (int i = 0; i < stage->view_count; i++) {
        stage->views[i].settings = settings_of_view(settings, i);
        stage->views[i].box = settings_view_box(settings, i);
        stage->views[i].homework = settings_has_check(settings) ? &stage->homework : NULL;
    }
    return true;
}

bool stage_load(Stage *stage, const Settings *settings)
{
    if (!settings_has_check(settings))
        return take_settings(stage, settings);
    if (strcmp(stage->homework.path, settings->check) != 0)
        stage_forget_frame(stage);
    if (!homework_open(stage->task, &stage->homework, settings))
        return false;
    Settings checked = *settings;
    Problem problem;
    settings_suit_check(&checked);
    checked.size = stage->homework.size.x > 0 ? stage->homework.size : checked.size;
    return settings_check_pixel(&checked, &problem) ? take_settings(stage, &checked)
                                                    : task_fail(stage->task, &problem);
}

static void aim_cameras(Stage *stage)
{
    for (int i = 0; i < stage->view_count; i++) {
        View *const view = &stage->views[i];
        const bool has_own_camera =
            settings_redo(&stage->views[0].settings, &view->settings) >= REDO_VIEW;
        view->viewport = &stage->viewports[has_own_camera ? i : 0];
        viewport_aim(view->viewport, &stage->mesh, &view->settings,
                     settings_raster_box(&stage->settings, i));
    }
}

/* Lines alone need none, so a plot is spared the search. */
static bool find_ties(Stage *stage)
{
    const Settings *const settings = &stage->settings;
    bool has_depths =
        settings->highlight || settings->view != VIEW_PICTURE || settings->inspect.x != UNSET;
    for (int i = 0; i < stage->view_count; i++)
        has_depths |= method_fills_pixels(METHODS[stage->views[i].settings.method]);
    if (!stage->lacks_ties || !has_depths)
        return true;
    undo(stage, REDO_VIEW);
    task_report(stage->task, PHASE_LOADING, 0, 1);
    stage->lacks_ties = !ties_find(stage->task, &stage->mesh);
    task_report(stage->task, PHASE_DRAWING, 0, 1);
    return !stage->lacks_ties;
}

bool stage_prepare(Stage *stage, const Settings *settings)
{
    if (!stage_load(stage, settings) || !find_ties(stage))
        return false;
    if (stage->redo >= REDO_VIEW)
        aim_cameras(stage);
    if (stage->redo < REDO_RUN)
        return true;
    stage->redo = REDO_RUN;
    stage->traced = (Pair){UNSET, UNSET};
    for (int i = 0; i < stage->view_count; i++)
        if (!view_start(&stage->views[i], stage->task))
            return false;
    stage->redo = REDO_PAINT;
    return true;
}

/* Unless it has a step of its own, the right view keeps to the same share of its run as the left.
 */
static uint32_t target_of(const Stage *stage, int index)
{
    const Run *const leader = &stage->views[0].run;
    const View *const view = &stage->views[index];
    if (index > 0 && !stage->settings.right.has_own[SETTING_STEPS] && leader->step_count > 0)
        return (uint32_t)((uint64_t)leader->step * view->run.step_count / leader->step_count);
    return view->settings.steps == UNSET ? RUN_END : (uint32_t)view->settings.steps;
}

bool stage_run(Stage *stage, const Settings *settings)
{
    if (!stage_prepare(stage, settings))
        return false;
    stage->redo = REDO_RUN; /* a run that is stopped half way must start again */
    for (int i = 0; i < stage->view_count; i++) {
        View *const view = &stage->views[i];
        if ((view->run.step_count == RUN_END && !view_go_to(view, RUN_END)) ||
            !view_go_to(view, target_of(stage, i)))
            return false;
        /* Someone who only wants the picture is not told about its last step. */
        view->sentence = view->settings.steps == UNSET ? (Sentence){0} : run_report(&view->run);
        if (view->settings.steps == UNSET)
            run_mark_result(&view->run);
    }
    stage->redo = REDO_PAINT;
    return task_goes_on(stage->task);
}

bool stage_trace(Stage *stage)
{
    const Pair wanted = stage->settings.inspect;
    if (wanted.x == UNSET || (stage->traced.x == wanted.x && stage->traced.y == wanted.y))
        return true;
    const View *const view = &stage->views[settings_inspected_view(&stage->settings)];
    const Pair pixel = settings_inspected_pixel(&stage->settings);
    stage->traced = (Pair){UNSET, UNSET};
    if (!viewport_project(stage->task, view->viewport) ||
        !history_trace(&view->run, pixel.x, pixel.y, &stage->history))
        return false;
    stage->traced = wanted;
    return true;
}
