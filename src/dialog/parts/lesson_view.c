#include "lesson_view.h"

#include "kit/page.h"
#include "kit/tooltips.h"

#include <windowsx.h>

static const Caption CAPTIONS[] = {
    {IDC_PREVIOUS_LESSON, TXT_LESSON_PREVIOUS, TXT_LESSON_PREVIOUS_TIP},
    {IDC_NEXT_LESSON, TXT_LESSON_NEXT, TXT_LESSON_NEXT_TIP},
    {IDC_ANSWER, TXT_LESSON_ANSWER, TXT_LESSON_ANSWER_TIP},
    {IDC_FIELDS, TXT_LESSON_FIELDS, TXT_LESSON_FIELDS_TIP},
    {IDC_CLOSE_LESSON, TXT_CLOSE, TXT_NONE},
    {IDC_ANOTHER_TASK, TXT_TASK_ANOTHER, TXT_NONE},
    {IDC_TASK_NAME, TXT_TASK_NAME, TXT_NONE},
    {IDC_QUESTION_NAME, TXT_LABEL_QUESTION, TXT_NONE},
    {IDC_ANSWER_NAME, TXT_LABEL_ANSWER, TXT_NONE},
};

void lesson_view_translate(const App *app)
{
    captions_set(app->window, app->tooltips, app->controller.locale.language, CAPTIONS,
                 COUNT_OF(CAPTIONS));
}

static void write_page(const App *app, int page, Phrase text)
{
    if (window_set_text(app_control(app, page), text.chars))
        page_fit(app_control(app, page));
}

static void show_switch(const App *app, int button, bool is_on)
{
    if ((IsDlgButtonChecked(app->window, button) == BST_CHECKED) != is_on)
        CheckDlgButton(app->window, button, is_on ? BST_CHECKED : BST_UNCHECKED);
}

void lesson_view_write(const App *app)
{
    const Controller *const controller = &app->controller;
    const Lessons *const lessons = &controller->lessons;
    write_page(app, IDC_TASK, status_of_task(controller));
    if (lessons->shown == 0)
        return;
    window_set_text(app_control(app, IDC_LESSON + LABEL_OFFSET),
                    status_lesson_heading(controller).chars);
    write_page(app, IDC_LESSON, status_lesson_question(controller));
    window_set_text(app_control(app, IDC_CALL), status_lesson_call(controller).chars);
    write_page(app, IDC_ANSWER_TEXT, status_lesson_answer(controller));
    show_switch(app, IDC_ANSWER, lessons->shows_answer);
    show_switch(app, IDC_FIELDS, app->layout.keeps_panel);
    app_enable(app, IDC_PREVIOUS_LESSON, lessons->shown > 1);
    app_enable(app, IDC_NEXT_LESSON,
               lessons->shown < (int)status_course(controller)->lessons.count);
}

void lesson_view_fit(const App *app)
{
    page_fit(app_control(app, IDC_LESSON));
    page_fit(app_control(app, IDC_ANSWER_TEXT));
    page_fit(app_control(app, IDC_TASK));
}

HBRUSH lesson_view_colour(HDC dc, int control)
{
    if (control != IDC_LESSON && control != IDC_ANSWER_TEXT && control != IDC_TASK)
        return NULL;
    const bool is_answer = control == IDC_ANSWER_TEXT;
    SetTextColor(dc, is_answer ? RGB(0, 0, 0) : GetSysColor(COLOR_WINDOWTEXT));
    SetBkColor(dc, is_answer ? RGB(0xFF, 0xF0, 0xA8) : GetSysColor(COLOR_WINDOW));
    SetDCBrushColor(dc, GetBkColor(dc));
    return GetStockBrush(DC_BRUSH);
}

bool lesson_view_obey(App *app, int command)
{
    Controller *const controller = &app->controller;
    if (command == IDC_PREVIOUS_LESSON || command == IDC_NEXT_LESSON)
        controller_turn_lesson(controller, command == IDC_NEXT_LESSON ? 1 : -1);
    else if (command == IDC_ANSWER)
        controller_toggle_answer(controller);
    else if (command == IDC_ANOTHER_TASK)
        controller_another_task(controller);
    else if (command == IDC_FIELDS)
        app->layout.keeps_panel = !app->layout.keeps_panel;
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
