#include "lesson_view.h"

#include "kit/tooltips.h"

#include <windowsx.h>

static const Caption CAPTIONS[] = {
    {IDC_PREVIOUS_LESSON, TXT_LESSON_PREVIOUS, TXT_LESSON_PREVIOUS_TIP},
    {IDC_NEXT_LESSON, TXT_LESSON_NEXT, TXT_LESSON_NEXT_TIP},
    {IDC_ANSWER, TXT_LESSON_ANSWER, TXT_LESSON_ANSWER_TIP},
    {IDC_CLOSE_LESSON, TXT_CLOSE, TXT_NONE},
};

void lesson_view_translate(const App *app)
{
    captions_set(app->window, app->tooltips, app->controller.locale.language, CAPTIONS,
                 COUNT_OF(CAPTIONS));
}

void lesson_view_show(const App *app)
{
    const Controller *const controller = &app->controller;
    const Lessons *const lessons = &controller->lessons;
    if (lessons->shown == 0)
        return;
    HWND box = app_control(app, IDC_LESSON);
    const Phrase text = status_lesson_text(controller);
    window_set_text(app_control(app, IDC_LESSON + LABEL_OFFSET),
                    status_lesson_heading(controller).chars);
    if (window_set_text(box, text.chars) && lessons->shows_answer)
        SendMessageW(box, WM_VSCROLL, SB_BOTTOM, 0);
    if ((IsDlgButtonChecked(app->window, IDC_ANSWER) == BST_CHECKED) != lessons->shows_answer)
        CheckDlgButton(app->window, IDC_ANSWER,
                       lessons->shows_answer ? BST_CHECKED : BST_UNCHECKED);
    app_enable(app, IDC_PREVIOUS_LESSON, lessons->shown > 1);
    app_enable(app, IDC_NEXT_LESSON,
               lessons->shown < (int)status_course(controller)->lessons.count);
}

bool lesson_view_obey(App *app, int command)
{
    Controller *const controller = &app->controller;
    if (command == IDC_PREVIOUS_LESSON || command == IDC_NEXT_LESSON)
        controller_turn_lesson(controller, command == IDC_NEXT_LESSON ? 1 : -1);
    else if (command == IDC_ANSWER)
        controller_toggle_answer(controller);
    else if (command == IDC_CLOSE_LESSON)
        controller_close_lesson(controller);
    else if (command > IDM_OWN_LESSON)
        controller_show_lesson(controller, true, command - IDM_OWN_LESSON);
    else if (command > IDM_BUILT_IN_LESSON)
        controller_show_lesson(controller, false, command - IDM_BUILT_IN_LESSON);
    else
        return false;
    return true;
}
