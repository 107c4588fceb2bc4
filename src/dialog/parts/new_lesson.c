#include "new_lesson.h"

#include "kit/form.h"
#include "kit/pickers.h"
#include "kit/tooltips.h"

#include <windowsx.h>

/* Playback may go on meanwhile, so the state is that of the moment of asking. */
typedef struct {
    App *app;
    Settings settings;
    Phrase title, question, answer;
} Asking;

static void fill_in(HWND dialog, void *context)
{
    const Asking *const asking = context;
    const App *const app = asking->app;
    static const Caption CAPTIONS[] = {
        {IDC_NEW_TITLE + LABEL_OFFSET, TXT_NEW_LESSON_TITLE, TXT_NONE},
        {IDC_NEW_QUESTION + LABEL_OFFSET, TXT_NEW_LESSON_QUESTION, TXT_NONE},
        {IDC_NEW_ANSWER + LABEL_OFFSET, TXT_NEW_LESSON_ANSWER, TXT_NONE},
        {IDOK, TXT_OK, TXT_NONE},
        {IDCANCEL, TXT_CANCEL, TXT_NONE}};
    window_set_text(dialog, app_words(app, TXT_NEW_LESSON));
    captions_set(dialog, NULL, app->controller.locale.language, CAPTIONS, COUNT_OF(CAPTIONS));
    for (int box = IDC_NEW_TITLE; box <= IDC_NEW_ANSWER; box++)
        Edit_LimitText(GetDlgItem(dialog, box), LONGEST_LESSON_PART);
    window_set_text(GetDlgItem(dialog, IDC_NEW_TITLE), asking->title.chars);
    window_set_text(GetDlgItem(dialog, IDC_NEW_QUESTION), asking->question.chars);
    window_set_text(GetDlgItem(dialog, IDC_NEW_ANSWER), asking->answer.chars);
}

static bool read_back(HWND dialog, void *context)
{
    Asking *const asking = context;
    asking->title = window_text(GetDlgItem(dialog, IDC_NEW_TITLE));
    asking->question = window_text(GetDlgItem(dialog, IDC_NEW_QUESTION));
    asking->answer = window_text(GetDlgItem(dialog, IDC_NEW_ANSWER));
    if (asking->title.chars[strspn(asking->title.chars, " \t")] != '\0')
        return true;
    window_tell(dialog, app_words(asking->app, TXT_NEW_LESSON_NEEDS_TITLE), MB_ICONWARNING);
    SendMessageW(dialog, WM_NEXTDLGCTL, (WPARAM)GetDlgItem(dialog, IDC_NEW_TITLE), TRUE);
    return false;
}

static bool add(const Asking *asking)
{
    Controller *const controller = &asking->app->controller;
    HWND owner = asking->app->window;
    const char *const last = controller->lessons.own.path;
    Path path;
    text_copy(path, sizeof path,
              last[0] != '\0' ? last : app_words(asking->app, TXT_NEW_LESSON_FILE));
    if (!pick_file_to_add_to(owner, app_words(asking->app, TXT_NEW_LESSON_WHERE),
                             app_words(asking->app, TXT_LESSONS_FILTER), L"txt", path))
        return false;
    const NewLesson lesson = {asking->title.chars,
                              asking->question.chars,
                              asking->answer.chars,
                              &asking->settings,
                              controller->is_chosen[SETTING_SIZE],
                              controller->locale.language};
    Problem problem;
    if (controller_add_lesson(controller, path, &lesson, &problem))
        return true;
    window_tell(owner, phrase_of_problem(controller->locale, &problem, TXT_NONE).chars,
                MB_ICONERROR);
    return false;
}

/* Until the lesson is in a file, the window comes back with what was typed. */
void new_lesson_ask(App *app)
{
    Asking asking = {app, .settings = app->controller.settings};
    for (bool goes_on = true; goes_on;)
        goes_on = modal_ask(app->window, &(Modal){IDD_NEW_LESSON, fill_in, read_back, &asking}) &&
                  !add(&asking);
}
