#include "show.h"

#include "canvas.h"
#include "clipboard.h"
#include "files.h"
#include "inspector.h"
#include "layout.h"
#include "models.h"
#include "panel.h"
#include "status.h"
#include "transport.h"

enum { TIMER_ID = 1 };

void show_keep_ticking(App *app)
{
    if (!app->is_ticking)
        app->is_ticking = SetTimer(app->window, TIMER_ID, USER_TIMER_MINIMUM, NULL) != 0;
}

static void request(App *app, const Settings *settings, bool interrupt)
{
    const Settings before = app->settings;
    app->settings = *settings;
    /* A finished picture stays finished, though a new view may take more steps. */
    const ViewStats *const shown = &app->frame.stats.panes[0];
    if (app->frame.request != 0 && before.steps >= (int)shown->step_count &&
        settings->steps == before.steps && settings_redo(&before, settings) >= REDO_VIEW)
        app->settings.steps = UNSET;
    if ((before.compare == UNSET) != (settings->compare == UNSET))
        layout_apply(app);
    if (!IsIconic(app->window) && !app->is_chosen[SETTING_SIZE])
        settings_resize(&app->settings, canvas_size(app));
    panel_follow(app, &before);
    app->last_request = worker_show(app->worker, &app->settings, interrupt);
    show_keep_ticking(app);
}

void show_anew(App *app, const Settings *settings)
{
    request(app, settings, true);
}

void show_live(App *app, const Settings *settings)
{
    request(app, settings, false);
}

void show_canvas_resized(App *app)
{
    if (app->last_request != 0)
        show_live(app, &app->settings);
}

void show_toggle_fixed_size(App *app)
{
    app->is_chosen[SETTING_SIZE] = !app->is_chosen[SETTING_SIZE];
    show_anew(app, &app->settings);
}

static void tell_no_memory(App *app)
{
    window_tell(app->window, phrase(app->locale, TXT_PROBLEM_NO_MEMORY).chars, MB_ICONERROR);
}

void show_submit(App *app, const Job *job)
{
    if (!worker_submit(app->worker, job))
        tell_no_memory(app);
    show_keep_ticking(app);
}

/* The wanted frame is not coming, so the controls go back to the picture that is there. */
static Settings settings_of_picture(const App *app)
{
    Settings shown = app->frame.request != 0 ? app->frame.settings : settings_default();
    shown.size = app->settings.size;
    shown.inspect = app->settings.inspect;
    shown.highlight = app->settings.highlight;
    shown.delay = app->settings.delay;
    return shown;
}

void show_stop(App *app)
{
    const Progress progress = worker_progress(app->worker);
    const bool was_playing = app->play_state != PLAY_STOPPED;
    transport_stop(app);
    if (app->is_closing) {
        app->exit_status = EXIT_FAILURE;
        worker_cancel(app->worker);
        return;
    }
    if (!progress.is_busy || (was_playing && progress.busy_ms < (double)NOTICEABLE_MS))
        return;
    worker_cancel(app->worker);
    status_notify(app, TXT_STOPPED, "");
    Settings shown = settings_of_picture(app);
    if (app->frame.settings.inspect.x != shown.inspect.x ||
        app->frame.settings.inspect.y != shown.inspect.y)
        shown.inspect = (Pair){UNSET, UNSET}; /* or its history would be begun again */
    show_anew(app, &shown);
}

static void take_frame(App *app)
{
    if (!worker_take_frame(app->worker, &app->frame) || models_restyle(app))
        return;
    if (!canvas_show_frame(app))
        status_notify(app, TXT_PROBLEM_NO_MEMORY, "");
    status_show_frame(app);
    models_tell_notes(app);
    transport_show_frame(app);
    inspector_show_frame(app);
    /* Painting waits for an empty queue, which a drag may never leave. */
    RedrawWindow(app->window, NULL, NULL, RDW_UPDATENOW | RDW_ALLCHILDREN);
}

static void take_outcome(App *app, const Outcome *outcome)
{
    if (outcome->job.kind == JOB_TABLE && outcome->is_done) {
        clipboard_copy_text(app, outcome->table.items, TXT_TABLE_COPIED);
    } else if (outcome->job.kind != JOB_SHOW) {
        files_conclude(app, outcome);
    } else if (outcome->job.request == app->last_request) {
        const Settings shown = settings_of_picture(app);
        transport_stop(app);
        /* Asking again for what has just failed would fail for ever. */
        if (settings_redo(&shown, &app->settings) != REDO_NOTHING)
            show_anew(app, &shown);
        window_tell(app->window, phrase_of_problem(app->locale, &outcome->problem, TXT_NONE).chars,
                    MB_ICONERROR);
    }
}

void show_take_news(App *app)
{
    take_frame(app);
    /* News keeps arriving under a message box. Outcomes wait, so that boxes do not pile up. */
    if (app->is_telling)
        return;
    app->is_telling = true;
    Outcome outcome;
    while (IsWindow(app->window) && worker_take_outcome(app->worker, &outcome)) {
        take_outcome(app, &outcome);
        LIST_FREE(&outcome.table);
    }
    app->is_telling = false;
}

void show_tick(App *app)
{
    transport_tick(app);
    const Progress progress = worker_progress(app->worker);
    status_show_progress(app, &progress);
    if (!progress.is_busy && app->play_state != PLAY_RUNNING) {
        KillTimer(app->window, TIMER_ID);
        app->is_ticking = false;
    }
}
