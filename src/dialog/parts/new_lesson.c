#include "new_lesson.h"

#include "kit/pickers.h"
#include "kit/tooltips.h"

#include <windowsx.h>

/* Playback may go on meanwhile, so the state is that of the moment of asking. */
typedef struct {
    App *app;
    Settings settings;
} Asking;

static void fill_in(HWND dialog, const App *app)
{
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
}

/* The window stays open until the lesson is in a file, so that nothing typed is lost. */
static bool add(HWND dialog, const Asking *asking)
{
    Controller *const controller = &asking->app->controller;
    const Phrase title = window_text(GetDlgItem(dialog, IDC_NEW_TITLE));
    const Phrase question = window_text(GetDlgItem(dialog, IDC_NEW_QUESTION));
    const Phrase answer = window_text(GetDlgItem(dialog, IDC_NEW_ANSWER));
    if (title.chars[strspn(title.chars, " \t")] == '\0') {
        window_tell(dialog, app_words(asking->app, TXT_NEW_LESSON_NEEDS_TITLE), MB_ICONWARNING);
        SendMessageW(dialog, WM_NEXTDLGCTL, (WPARAM)GetDlgItem(dialog, IDC_NEW_TITLE), TRUE);
        return false;
    }
    const char *const last = controller->lessons.own.path;
    Path path;
    text_copy(path, sizeof path,
              last[0] != '\0' ? last : app_words(asking->app, TXT_NEW_LESSON_FILE));
    if (!pick_file_to_add_to(dialog, app_words(asking->app, TXT_NEW_LESSON_WHERE),
                             app_words(asking->app, TXT_LESSONS_FILTER), L"txt", path))
        return false;
    const NewLesson lesson = {title.chars,
                              question.chars,
                              answer.chars,
                              &asking->settings,
                              controller->is_chosen[SETTING_SIZE],
                              controller->locale.language};
    Problem problem;
    if (controller_add_lesson(controller, path, &lesson, &problem))
        return true;
    window_tell(dialog, phrase_of_problem(controller->locale, &problem, TXT_NONE).chars,
                MB_ICONERROR);
    return false;
}

static INT_PTR CALLBACK lesson_procedure(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (message == WM_INITDIALOG) {
        SetWindowLongPtrW(dialog, DWLP_USER, lparam);
        fill_in(dialog, ((Asking *)lparam)->app);
        return TRUE;
    }
    if (message != WM_COMMAND)
        return FALSE;
    const int command = LOWORD(wparam);
    if (command == IDCANCEL ||
        (command == IDOK && add(dialog, (Asking *)GetWindowLongPtrW(dialog, DWLP_USER))))
        EndDialog(dialog, command);
    return TRUE;
}

void new_lesson_ask(App *app)
{
    Asking asking = {app, app->controller.settings};
    DialogBoxParamW(GetModuleHandleW(NULL), MAKEINTRESOURCEW(IDD_NEW_LESSON), app->window,
                    lesson_procedure, (LPARAM)&asking);
}
