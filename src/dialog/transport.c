#include "transport.h"

#include "panel.h"
#include "show.h"
#include "status.h"
#include "tooltips.h"

#include "zbuffer/base/number.h"
#include "zbuffer/base/system.h"

#include <commctrl.h>

static const Caption CAPTIONS[] = {
    {IDC_TO_START, TXT_TO_START_TIP, TXT_TO_START_TIP},
    {IDC_BACK, TXT_BACK_TIP, TXT_BACK_TIP},
    {IDC_PLAY, TXT_NONE, TXT_PLAY_TIP},
    {IDC_FORWARD, TXT_FORWARD_TIP, TXT_FORWARD_TIP},
    {IDC_TO_END, TXT_TO_END_TIP, TXT_TO_END_TIP},
    {IDC_SLIDER_NAME, TXT_COLUMN_STEP, TXT_NONE},
    {IDC_SLIDER, TXT_COLUMN_STEP, TXT_SLIDER_TIP},
};

static int step_count(const App *app)
{
    return (int)app->frame.stats.panes[0].step_count;
}

/* The frame may lag behind this, and quick presses must not be lost. */
static int wanted_step(const App *app)
{
    const int steps = app->settings.steps;
    return steps == UNSET ? step_count(app) : int_min(steps, step_count(app));
}

static void set_state(App *app, PlayState state)
{
    app->play_state = state;
    window_set_text(app_control(app, IDC_PLAY),
                    phrase(app->locale, state == PLAY_STOPPED ? TXT_PLAY : TXT_PAUSE).chars);
}

void transport_translate(App *app)
{
    captions_set(app, CAPTIONS, COUNT_OF(CAPTIONS));
    set_state(app, app->play_state);
}

static void show_step(App *app, int step)
{
    Settings next = app->settings;
    next.steps = step;
    if (step != app->settings.steps)
        show_live(app, &next);
}

static void start_playing(App *app)
{
    app->playback = playback_start(system_now_ms(), (uint32_t)wanted_step(app),
                                   (uint32_t)step_count(app), app->settings.delay);
    set_state(app, PLAY_RUNNING);
    show_keep_ticking(app);
    transport_tick(app);
}

void transport_play_when_ready(App *app)
{
    app->awaited_request = app->last_request;
    if (app->frame.request >= app->awaited_request)
        start_playing(app);
    else
        set_state(app, PLAY_AWAITS_FRAME);
}

void transport_stop(App *app)
{
    set_state(app, PLAY_STOPPED);
}

void transport_tick(App *app)
{
    if (app->play_state != PLAY_RUNNING)
        return;
    /* No frames come while a large file is written, and the steps must not be lost meanwhile. */
    const Progress progress = worker_progress(app->worker);
    if (progress.phase == PHASE_WRITING && progress.busy_ms > (double)NOTICEABLE_MS / 5.0)
        playback_hold(&app->playback, system_now_ms(), (uint32_t)wanted_step(app));
    const int step = (int)playback_step(&app->playback, system_now_ms(), (uint32_t)step_count(app));
    if (step == step_count(app))
        transport_stop(app);
    show_step(app, step == step_count(app) ? UNSET : step);
}

void transport_go_to(App *app, int step)
{
    transport_stop(app);
    show_step(app, step);
}

void transport_show_frame(App *app)
{
    const ViewStats *const pane = &app->frame.stats.panes[0];
    HWND slider = app_control(app, IDC_SLIDER);
    /* TBM_SETRANGE would cut the count to 16 bits. */
    if (SendMessageW(slider, TBM_GETRANGEMAX, 0, 0) != step_count(app)) {
        SendMessageW(slider, TBM_SETRANGEMAX, TRUE, step_count(app));
        SendMessageW(slider, TBM_SETPAGESIZE, 0, int_max(1, step_count(app) / 20));
    }
    if (GetCapture() != slider)
        SendMessageW(slider, TBM_SETPOS, TRUE, wanted_step(app));

    const NumberText step = number_grouped(pane->step, '.');
    const NumberText count = number_grouped(pane->step_count, '.');
    const char *const blanks[] = {step.chars, count.chars};
    char counter[2 * NUMBER_CAPACITY];
    Text text = text_in(counter, sizeof counter);
    text_fill(&text, "%1 / %2", blanks, COUNT_OF(blanks));
    window_set_text(app_control(app, IDC_COUNTER), counter);

    if (app->play_state == PLAY_AWAITS_FRAME && app->frame.request >= app->awaited_request)
        start_playing(app);
}

static void step_by(App *app, int steps)
{
    if (steps < 0 || app->settings.steps != UNSET)
        transport_go_to(app, int_clamp(wanted_step(app) + steps, 0, step_count(app)));
}

void transport_command(App *app, int control)
{
    switch (control) {
    case IDC_TO_START:
        transport_go_to(app, 0);
        break;
    case IDC_BACK:
    case IDC_FORWARD:
        step_by(app, control == IDC_FORWARD ? 1 : -1);
        break;
    case IDC_TO_END:
        transport_go_to(app, UNSET);
        break;
    case IDC_SLIDER: /* WM_HSCROLL's own position has only 16 bits */
        transport_go_to(app, (int)SendMessageW(app_control(app, IDC_SLIDER), TBM_GETPOS, 0, 0));
        break;
    default:
        if (app->play_state != PLAY_STOPPED)
            transport_stop(app);
        else if (panel_read_delay(app, &app->settings))
            transport_play_when_ready(app);
        break;
    }
}
