#include "transport.h"

#include "kit/tooltips.h"

#include "zbuffer/base/number.h"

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

void transport_translate(App *app)
{
    captions_set(app->window, app->tooltips, app->controller.locale.language, CAPTIONS,
                 COUNT_OF(CAPTIONS));
}

void transport_show(const App *app)
{
    const Controller *const controller = &app->controller;
    window_set_text(app_control(app, IDC_PLAY),
                    app_words(app, controller->play_state == PLAY_STOPPED ? TXT_PLAY : TXT_PAUSE));
    if (controller->frame.request == 0)
        return;
    const int count = status_step_count(controller);
    HWND slider = app_control(app, IDC_SLIDER);
    /* TBM_SETRANGE would cut the count to 16 bits. */
    if (SendMessageW(slider, TBM_GETRANGEMAX, 0, 0) != count) {
        SendMessageW(slider, TBM_SETRANGEMAX, TRUE, count);
        SendMessageW(slider, TBM_SETPAGESIZE, 0, int_max(1, count / 20));
        /* Wine moves the thumb only when the position changes, and not with the range. */
        SendMessageW(slider, TBM_SETPOS, TRUE, status_wanted_step(controller) == 0);
        SendMessageW(slider, TBM_SETPOS, TRUE, status_wanted_step(controller));
        InvalidateRect(slider, NULL, TRUE);
    }
    if (GetCapture() != slider &&
        SendMessageW(slider, TBM_GETPOS, 0, 0) != status_wanted_step(controller))
        SendMessageW(slider, TBM_SETPOS, TRUE, status_wanted_step(controller));

    const NumberText numbers[] = {number_grouped(controller->frame.stats.views[0].step, '.'),
                                  number_grouped(count, '.')};
    char counter[3 * NUMBER_CAPACITY];
    Text text = text_in(counter, sizeof counter);
    text_fill(&text, app_words(app, TXT_COUNTER),
              (const char *[]){numbers[0].chars, numbers[1].chars}, 2);
    window_set_text(app_control(app, IDC_COUNTER), counter);
}

bool transport_obey(App *app, int command)
{
    const bool is_page_key = command == IDM_PAGE_UP || command == IDM_PAGE_DOWN;
    const int direction = command == IDC_FORWARD || command == IDM_PAGE_DOWN ? 1 : -1;
    if (is_page_key && app_is_full_screen(app))
        controller_present(&app->controller, direction);
    else if (command == IDC_TO_START || command == IDC_TO_END)
        controller_go_to(&app->controller, command == IDC_TO_START ? 0 : UNSET);
    else if (is_page_key || command == IDC_BACK || command == IDC_FORWARD)
        controller_step_by(&app->controller, direction);
    else if (command == IDC_SLIDER) /* WM_HSCROLL's own position has only 16 bits */
        controller_go_to(&app->controller,
                         (int)SendMessageW(app_control(app, IDC_SLIDER), TBM_GETPOS, 0, 0));
    else
        return false;
    return true;
}
