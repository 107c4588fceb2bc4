/* Steps, playback, and Esc. */
#include "stepping.h"

#include "zbuffer/controller/status.h"

#include "checking.h"
#include "lessons.h"

static void show_step(Controller *controller, int step)
{
    Settings next = controller->settings;
    next.steps = step;
    if (step != controller->settings.steps)
        request_live(controller, &next);
}

/* Whether the frame that is shown knows that nothing happens in this step. */
static bool is_idle(const Controller *controller, uint32_t step)
{
    const Frame *const frame = &controller->frame;
    return frame->stats.view_count == 1 &&
           settings_redo(&frame->settings, &controller->settings) <= REDO_PAINT &&
           frame->stats.views[0].step < step && step < frame->stats.views[0].next_busy_step;
}

int stepping_end(const Controller *controller)
{
    return controller->lessons.shown > 0 ? status_step_count(controller) : UNSET;
}

void stepping_go_on(Controller *controller)
{
    const double now = controller->now_ms();
    const uint32_t wanted = (uint32_t)status_wanted_step(controller);
    const uint32_t count = (uint32_t)status_step_count(controller);
    if (controller->play_state == PLAY_AWAITS_FRAME &&
        controller->frame.request >= controller->awaited_request) {
        controller->playback = playback_start(now, wanted, count, controller->settings.delay);
        controller->play_state = PLAY_RUNNING;
    }
    if (controller->play_state != PLAY_RUNNING)
        return;
    /* No frames come while a large file is written, and the steps must not be lost meanwhile. */
    const Progress progress = worker_progress(controller->worker);
    if (progress.phase == PHASE_WRITING && progress.busy_ms > (double)NOTICEABLE_MS / 5.0)
        playback_hold(&controller->playback, now, wanted);
    uint32_t step = playback_step(&controller->playback, now, count);
    if (is_idle(controller, step)) {
        step = controller->frame.stats.views[0].next_busy_step;
        playback_hold(&controller->playback, now, step);
    }
    if (step == count)
        controller->play_state = PLAY_STOPPED;
    show_step(controller, step == count ? stepping_end(controller) : (int)step);
}

void stepping_play_when_ready(Controller *controller)
{
    controller->awaited_request = controller->last_request;
    controller->play_state = PLAY_AWAITS_FRAME;
    stepping_go_on(controller);
}

void controller_go_to(Controller *controller, int step)
{
    controller->play_state = PLAY_STOPPED;
    show_step(controller, step);
}

void controller_step_by(Controller *controller, int steps)
{
    if (steps < 0 || controller->settings.steps != UNSET)
        controller_go_to(controller, int_clamp(status_wanted_step(controller) + steps, 0,
                                               status_step_count(controller)));
}

void controller_play_or_pause(Controller *controller, const Entries *entries)
{
    if (controller->play_state != PLAY_STOPPED)
        controller->play_state = PLAY_STOPPED;
    else if (read_entry(controller, entries, SETTING_DELAY, &controller->settings))
        stepping_play_when_ready(controller);
}

void controller_go_to_hit(Controller *controller, size_t index)
{
    const Frame *const frame = &controller->frame;
    const uint32_t step =
        index < frame->history.count ? history_step_of_row(&frame->history, index) : 0;
    if (step == 0)
        return;
    if (frame->stats.inspected_view > 0 && controller->settings.right.has_own[SETTING_STEPS]) {
        Settings next = controller->settings;
        settings_put_right(&next, SETTING_STEPS, step);
        request_live(controller, &next);
    } else {
        controller_go_to(controller,
                         (int)stats_leading_step(&frame->stats, frame->stats.inspected_view, step));
    }
}

void controller_stop(Controller *controller)
{
    const Progress progress = worker_progress(controller->worker);
    const bool was_playing = controller->play_state != PLAY_STOPPED;
    controller->play_state = PLAY_STOPPED;
    if (controller->is_closing) {
        controller->has_dropped_file = true;
        worker_cancel(controller->worker);
        return;
    }
    if (!progress.is_busy || (was_playing && progress.busy_ms < (double)NOTICEABLE_MS))
        return;
    if (controller->class.rows.count == 0) /* or it would be marked again */
        checking_close_class(controller);
    worker_cancel(controller->worker);
    controller->is_fitting = false;
    lessons_go_back_to_frame(controller);
    controller_notify(controller, TXT_STOPPED);
    Settings shown = settings_of_picture(controller);
    if (settings_differ_in(&controller->frame.settings, &shown, SETTING_INSPECT))
        shown.inspect = (Pair){UNSET, UNSET}; /* or its history would be begun again */
    request_anew(controller, &shown);
}
