#include "handout_window.h"

#include "kit/form.h"
#include "kit/pickers.h"
#include "kit/tooltips.h"

#include "zbuffer/base/system.h"
#include "zbuffer/settings/typing.h"

typedef struct {
    const App *app;
    bool has_all_lessons;
    double copies;
} Asking;

static void fill_in(HWND dialog, void *context)
{
    const App *const app = ((const Asking *)context)->app;
    const Lessons *const lessons = &app->controller.lessons;
    const Caption captions[] = {
        {IDC_THIS_ONE, lessons->shown > 0 ? TXT_HANDOUT_OF_LESSON : TXT_HANDOUT_OF_STATE, TXT_NONE},
        {IDC_ALL_LESSONS, lessons->is_own ? TXT_HANDOUT_OF_OWN : TXT_HANDOUT_OF_COURSE, TXT_NONE},
        {IDC_COPIES + LABEL_OFFSET, TXT_HANDOUT_COPIES, TXT_NONE},
        {IDC_COPIES_HINT, TXT_HANDOUT_COPIES_HINT, TXT_NONE},
        {IDOK, TXT_SAVE, TXT_NONE},
        {IDCANCEL, TXT_CANCEL, TXT_NONE}};
    window_set_text(dialog, app_words(app, TXT_HANDOUT_TITLE));
    captions_set(dialog, NULL, app->controller.locale.language, captions, COUNT_OF(captions));
    CheckRadioButton(dialog, IDC_THIS_ONE, IDC_ALL_LESSONS, IDC_THIS_ONE);
}

static bool read_back(HWND dialog, void *context)
{
    static const Setting RULE = {"copies", .kind = KIND_WHOLE, .low = 1, .high = MOST_COPIES};
    Asking *const asking = context;
    const Locale locale = asking->app->controller.locale;
    HWND field = GetDlgItem(dialog, IDC_COPIES);
    Problem problem;
    asking->has_all_lessons = IsDlgButtonChecked(dialog, IDC_ALL_LESSONS) == BST_CHECKED;
    if (setting_parse_number(&RULE, window_text(field).chars, locale.decimal_sign, &asking->copies,
                             &problem))
        return true;
    asking->copies = 0;
    if (problem.kind == PROBLEM_EMPTY)
        return true;
    window_tell(dialog, phrase_of_problem(locale, &problem, TXT_HANDOUT_COPIES).chars,
                MB_ICONWARNING);
    SendMessageW(dialog, WM_NEXTDLGCTL, (WPARAM)field, TRUE);
    return false;
}

void handout_window_ask(App *app)
{
    Asking asking = {.app = app};
    Path path;
    text_copy(path, sizeof path, app_words(app, TXT_HANDOUT_FILE));
    if (!modal_ask(app->window, &(Modal){IDD_HANDOUT, fill_in, read_back, &asking}) ||
        !pick_file_to_save(app->window, app_words(app, TXT_HANDOUT_FILTER), L"html", path))
        return;
    const Phrase answers = status_answers_path(&app->controller, path);
    if (!system_exists(answers.chars) ||
        window_tell(app->window,
                    phrase_with(app->controller.locale, TXT_HANDOUT_REPLACE, answers.chars).chars,
                    MB_ICONWARNING | MB_YESNO | MB_DEFBUTTON2) == IDYES)
        controller_save_handout(&app->controller, asking.has_all_lessons, (int)asking.copies, path);
}
