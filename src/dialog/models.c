#include "models.h"

#include "pickers.h"
#include "show.h"
#include "status.h"
#include "transport.h"

#include "zbuffer/base/file.h"
#include "zbuffer/base/wide.h"

#include <string.h>

enum { MOST_OUTLINED_FACETS = 3000 };

void models_expect(App *app, Settings *settings)
{
    app->is_style_undecided = settings->scene == SCENE_MODEL && !app->is_chosen[SETTING_STYLE];
    app->model_to_reload[0] = '\0';
    if (settings->scene != SCENE_MODEL)
        return;
    wchar_t full[PATH_CAPACITY / 3];
    const DWORD length =
        GetFullPathNameW(wide_of(settings->model).chars, COUNT_OF(full), full, NULL);
    if (length > 0 && length < COUNT_OF(full))
        wide_to_utf8(full, settings->model, sizeof settings->model);
    text_copy(app->model_to_reload, sizeof app->model_to_reload, settings->model);
}

static void read_afresh(App *app, Settings *next)
{
    app->told_notes = (ModelNotes){0};
    next->readings++;
    next->steps = UNSET;
    transport_stop(app);
    status_notify(app, TXT_NONE, "");
    show_anew(app, next);
}

static void open_model(App *app, const char *path)
{
    Settings next = app->settings;
    next.up = UNSET;
    text_copy(next.model, sizeof next.model, path);
    settings_change_scene(&next, SCENE_MODEL, app->is_chosen);
    models_expect(app, &next);
    read_afresh(app, &next);
}

void models_ask(App *app)
{
    char path[PATH_CAPACITY];
    if (pick_file_to_open(app, TXT_MODEL_FILTER, path))
        open_model(app, path);
}

void models_take_drop(App *app, HDROP drop)
{
    wchar_t name[PATH_CAPACITY / 3];
    char path[PATH_CAPACITY];
    const bool has_file = DragQueryFileW(drop, 0, name, COUNT_OF(name)) > 0;
    DragFinish(drop);
    if (has_file && wide_to_utf8(name, path, sizeof path))
        open_model(app, path);
}

/* The view stays. F5 also tries a file again that would not open, once its fault is mended. */
void models_reload(App *app)
{
    Settings next = app->settings;
    if (next.scene == SCENE_MODEL && strcmp(next.model, app->model_to_reload) == 0)
        read_afresh(app, &next);
    else if (app->model_to_reload[0] != '\0')
        open_model(app, app->model_to_reload);
}

bool models_restyle(App *app)
{
    if (!app->is_style_undecided ||
        settings_redo(&app->frame.settings, &app->settings) == REDO_MESH)
        return false;
    app->is_style_undecided = false;
    if (app->settings.scene != SCENE_MODEL ||
        strcmp(app->settings.model, app->model_to_reload) != 0 ||
        app->frame.stats.facet_count <= MOST_OUTLINED_FACETS)
        return false;
    Settings next = app->settings;
    next.style = STYLE_LIT;
    show_live(app, &next);
    return true;
}

void models_tell_notes(App *app)
{
    const ModelNotes notes = app->frame.stats.notes;
    if (memcmp(&notes, &app->told_notes, sizeof notes) == 0)
        return;
    app->told_notes = notes;
    app->notice_numbers[0] =
        (double)(notes.short_faces + notes.uncounted_facets); /* a file has only one kind */
    if (app->notice_numbers[0] > 0)
        status_notify(app, notes.short_faces > 0 ? TXT_NOTE_SHORT_FACES : TXT_NOTE_UNCOUNTED,
                      path_name(app->frame.settings.model));
}
