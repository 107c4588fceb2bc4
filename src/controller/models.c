/* Opening the user's models. */
#include "models.h"

#include "zbuffer/base/file.h"
#include "zbuffer/settings/typing.h"
#include "zbuffer/stage/framing.h"

void models_expect(Controller *controller, const Settings *settings)
{
    const bool is_model = settings->scene == SCENE_MODEL;
    controller->is_style_undecided = is_model && !controller->is_chosen[SETTING_STYLE];
    text_copy(controller->model_to_reload, sizeof controller->model_to_reload,
              is_model ? settings->model : "");
}

void models_change_scene(Controller *controller, Settings *next, SceneId scene,
                         const bool is_kept[SETTING_COUNT])
{
    if (controller->has_fitted_distance)
        next->viewpoint.distance = settings_default().viewpoint.distance;
    controller->has_fitted_distance = false;

    settings_change_scene(next, scene, is_kept);
    models_expect(controller, next);
    (framing_fits(next) ? request_fit : request_anew)(controller, next);
}

static void read_afresh(Controller *controller, Settings *next)
{
    controller->told_notes = (ModelNotes){0};
    controller->play_state = PLAY_STOPPED;
    controller_notify(controller, TXT_NONE);
    next->readings++;
    next->steps = UNSET;
}

void controller_open_model(Controller *controller, const char *path)
{
    Settings next = controller->settings;
    next.up = UNSET;
    if (next.placement == PLACEMENT_CELLS && strcmp(path, controller->model_to_reload) != 0) {
        next.placement =
            PLACEMENT_FIT; /* that was one task's way, and would make nonsense of a model */
        next.grid = (Pair){UNSET, UNSET};
    }
    text_copy(next.model, sizeof next.model, path);
    read_afresh(controller, &next);
    models_change_scene(controller, &next, SCENE_MODEL, controller->is_chosen);
}

/* The view stays. F5 also tries a file again that would not open, once its fault is mended. */
void controller_reload_model(Controller *controller)
{
    Settings next = controller->settings;
    if (next.scene == SCENE_MODEL && strcmp(next.model, controller->model_to_reload) == 0) {
        read_afresh(controller, &next);
        request_anew(controller, &next);
    } else if (controller->model_to_reload[0] != '\0') {
        controller_open_model(controller, controller->model_to_reload);
    }
}

bool models_restyle(Controller *controller, const Frame *frame)
{
    Settings next = controller->settings;
    if (!controller->is_style_undecided || settings_redo(&frame->settings, &next) == REDO_MESH)
        return false;
    controller->is_style_undecided = false;
    if (next.scene != SCENE_MODEL || strcmp(next.model, controller->model_to_reload) != 0 ||
        !framing_is_lit(frame->stats.facet_count))
        return false;
    next.style = STYLE_LIT;
    request_live(controller, &next);
    return true;
}

void models_tell_notes(Controller *controller)
{
    const ModelNotes notes = controller->frame.stats.notes;
    if (memcmp(&notes, &controller->told_notes, sizeof notes) == 0)
        return;
    controller->told_notes = notes;
    const Sentence note = model_notes_sentence(notes);
    if (note.wording != TXT_NONE)
        notify(controller, note, path_name(controller->frame.settings.model));
}
