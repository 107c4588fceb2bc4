/* The controller's life, and what it does with the worker's news. */
#include "checking.h"
#include "lessons.h"
#include "models.h"
#include "plotting.h"
#include "presenting.h"
#include "saving.h"
#include "stepping.h"

#include "zbuffer/stage/framing.h"

bool controller_start(Controller *controller, const Launch *launch)
{
    Settings *const settings = &controller->settings;
    *settings = *launch->settings;
    memcpy(controller->is_chosen, launch->is_given, sizeof controller->is_chosen);
    settings->highlight |= !launch->is_given[SETTING_HIGHLIGHT];
    if (!launch->is_given[SETTING_LANGUAGE])
        settings->language = launch->locale.language;
    controller->locale = locale_of(launch->locale.language);
    controller->system_sign = launch->locale.decimal_sign;
    controller->room = settings->size;
    controller->now_ms = launch->host.now_ms;
    text_copy(controller->dump_folder, sizeof controller->dump_folder, launch->dump_folder);
    controller->pointer = (Pair){UNSET, UNSET};
    checking_start(controller);
    models_expect(controller, settings);
    controller->is_fitting = framing_fits_unasked(settings, launch->is_given);
    controller->worker = worker_create(int_max(0, settings->threads), launch->host);
    return lessons_start(controller, launch) && controller->worker != NULL;
}

void controller_free(Controller *controller)
{
    if (controller->worker != NULL)
        worker_destroy(controller->worker);
    frame_free(&controller->frame);
    frame_free(&controller->incoming);
    LIST_FREE(&controller->message.table);
    LIST_FREE(&controller->preview.pixels);
    class_free(&controller->class.rows);
    course_free(&controller->lessons.built_in);
    course_free(&controller->lessons.own);
}

static void take_frame(Controller *controller)
{
    if (!worker_take_frame(controller->worker, &controller->incoming) ||
        models_restyle(controller, &controller->incoming))
        return;
    frame_swap(&controller->frame, &controller->incoming);
    if (controller->is_fitting && controller->frame.request == controller->last_request) {
        controller->settings.viewpoint = controller->frame.settings.viewpoint;
        controller->is_fitting = false;
        controller->has_fitted_distance = true;
    }
    if (settings_has_check(&controller->settings) &&
        settings_has_check(&controller->frame.settings))
        controller->settings.size = controller->frame.settings.size;
    models_tell_notes(controller);
    lessons_note_frame(controller);
    checking_note_frame(controller);
    if (controller->play_state == PLAY_AWAITS_FRAME)
        stepping_go_on(controller);
    presenting_catch_up(controller);
}

static void give_up_frame(Controller *controller, const Problem *problem)
{
    const Settings shown = settings_of_picture(controller);
    controller->play_state = PLAY_STOPPED;
    controller->is_fitting = false;
    lessons_go_back_to_frame(controller);
    /* Asking again for what has just failed would fail for ever. */
    if (settings_redo(&shown, &controller->settings) != REDO_NOTHING)
        request_anew(controller, &shown);
    tell_problem(controller, MESSAGE_ERROR, problem, TXT_NONE);
}

void controller_take_news(Controller *controller)
{
    take_frame(controller);
    Outcome outcome;
    while (controller->message.kind == MESSAGE_NONE &&
           worker_take_outcome(controller->worker, &outcome)) {
        if (outcome.job.kind == JOB_PREVIEW)
            plotting_take_preview(controller, &outcome);
        else if (outcome.job.kind == JOB_CLASS)
            checking_take_class(controller, &outcome);
        else if (outcome.job.kind != JOB_SHOW)
            saving_conclude(controller, &outcome);
        else if (outcome.job.request == controller->last_request)
            give_up_frame(controller, &outcome.problem);
        handout_free(&outcome.job.handout);
    }
}

void controller_dismiss_message(Controller *controller)
{
    controller->message.kind = MESSAGE_NONE;
    LIST_FREE(&controller->message.table);
    controller_take_news(controller);
}

void controller_tick(Controller *controller)
{
    stepping_go_on(controller);
}

bool controller_needs_ticks(const Controller *controller)
{
    return controller->play_state == PLAY_RUNNING || worker_progress(controller->worker).is_busy;
}

bool controller_has_ended(const Controller *controller)
{
    return controller->is_closing && controller->message.kind == MESSAGE_NONE &&
           !worker_has_files(controller->worker);
}
