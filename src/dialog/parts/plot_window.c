#include "plot_window.h"

#include "kit/blit.h"
#include "kit/fields.h"
#include "kit/pickers.h"
#include "kit/steady.h"

#include <windowsx.h>

static const Field FIELDS[] = {{SETTING_SCALE, IDC_SCALE},      {SETTING_UNIT, IDC_UNIT},
                               {SETTING_PAPER, IDC_PAPER},      {SETTING_MARGIN, IDC_MARGIN},
                               {SETTING_PEN, IDC_PEN},          {SETTING_CREASE, IDC_CREASE},
                               {SETTING_TANGENTS, IDC_TANGENTS}};

static void fill_in(HWND dialog, const Controller *controller)
{
    static const wchar_t *const USUAL_SCALES[] = {L"10:1", L"5:1",  L"2:1",  L"1:1",  L"1:2",
                                                  L"1:5",  L"1:10", L"1:20", L"1:50", L"1:100"};
    const Language language = controller->locale.language;
    const Settings *const plot = &controller->plot;
    HWND scales = GetDlgItem(dialog, IDC_SCALE);
    window_set_text(dialog, words_of(language, TXT_PLOT_TITLE));
    window_set_text(GetDlgItem(dialog, IDOK), words_of(language, TXT_SAVE));
    window_set_text(GetDlgItem(dialog, IDCANCEL), words_of(language, TXT_CANCEL));
    window_set_text(GetDlgItem(dialog, IDC_DASHED), words_of(language, TXT_PLOT_DASHED));
    window_set_text(GetDlgItem(dialog, IDC_VIEWS), words_of(language, TXT_SETTING_VIEWS));
    (void)ComboBox_AddString(scales, wide_of(words_of(language, TXT_SCALE_TO_FIT)).chars);
    for (size_t i = 0; i < COUNT_OF(USUAL_SCALES); i++)
        (void)ComboBox_AddString(scales, USUAL_SCALES[i]);
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++) {
        field_translate(dialog, field, controller->locale);
        field_show(dialog, field, plot, controller->locale);
    }
    if (plot->scale == SCALE_TO_FIT)
        (void)ComboBox_SetCurSel(scales, 0);
    for (int view = 0; view < STANDARD_VIEW_COUNT; view++) {
        window_set_text(GetDlgItem(dialog, IDC_FIRST_VIEW + view),
                        words_of(language, setting_choice(SETTING_VIEWS, (unsigned)view)->name));
        CheckDlgButton(dialog, IDC_FIRST_VIEW + view, (UINT)plot->views >> view & 1U);
    }
    CheckDlgButton(dialog, IDC_DASHED, (UINT)plot->dashed);
    for (int i = 0; i < 4; i++) /* two fields and their labels */
        ShowWindow(GetDlgItem(dialog, (i < 2 ? IDC_CREASE : IDC_TANGENTS) + i % 2 * LABEL_OFFSET),
                   plot->edges == EDGES_FEATURE ? SW_SHOW : SW_HIDE);
    steady_label(GetDlgItem(dialog, IDC_PLOT_FIGURES));
}

static void ask_for_preview(App *app, HWND dialog)
{
    Settings choices = app->controller.plot;
    Phrase texts[COUNT_OF(FIELDS)];
    Entries entries = {.saves_dump = false};
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++) {
        texts[i] = window_text(GetDlgItem(dialog, FIELDS[i].control));
        if (field_is_list(&FIELDS[i]))
            field_read(dialog, &FIELDS[i], &choices, app->controller.locale);
        else
            entries.typed[FIELDS[i].setting] = texts[i].chars;
    }
    choices.views = 0;
    for (int view = 0; view < STANDARD_VIEW_COUNT; view++)
        choices.views |= (IsDlgButtonChecked(dialog, IDC_FIRST_VIEW + view) == BST_CHECKED) << view;
    choices.dashed = IsDlgButtonChecked(dialog, IDC_DASHED) == BST_CHECKED;
    RECT room;
    GetClientRect(GetDlgItem(dialog, IDC_PREVIEW), &room);
    controller_preview_plot(&app->controller, &choices, &entries, (Pair){room.right, room.bottom});
    plot_window_show(app);
}

/* The window stays open on anything that would keep the file from being written. */
static void finish(App *app, HWND dialog)
{
    const Preview *const preview = &app->controller.preview;
    Settings read = app->controller.plot;
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++)
        if (!field_read(dialog, field, &read, app->controller.locale))
            return;
    ask_for_preview(app, dialog);
    if (preview->is_current && (preview->problem.kind == PROBLEM_SHEET_TOO_LARGE ||
                                preview->problem.kind == PROBLEM_SHEET_NEEDS_PAPER))
        field_blame(dialog, FIELDS,
                    phrase_of_problem(app->controller.locale, &preview->problem, TXT_NONE).chars);
    else
        EndDialog(dialog, IDOK);
}

static void obey(App *app, HWND dialog, int control, int notification)
{
    const bool is_list = control == IDC_SCALE || control == IDC_UNIT || control == IDC_PAPER ||
                         control == IDC_TANGENTS;
    if (control == IDOK)
        finish(app, dialog);
    else if (control == IDCANCEL)
        EndDialog(dialog, IDCANCEL);
    else if (is_list ? notification == CBN_SELCHANGE || notification == CBN_EDITCHANGE
                     : notification == EN_CHANGE || notification == BN_CLICKED)
        PostMessageW(dialog, WM_SHOW_STATE, 0, 0); /* a list has yet to put its choice in its box */
}

static INT_PTR CALLBACK plot_procedure(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    App *const app =
        (App *)(message == WM_INITDIALOG ? lparam : GetWindowLongPtrW(dialog, DWLP_USER));
    if (app == NULL)
        return FALSE;
    if (message == WM_INITDIALOG) {
        fill_in(dialog, &app->controller);
        SetWindowLongPtrW(dialog, DWLP_USER, lparam);
        app->plot_window = dialog;
        ask_for_preview(app, dialog);
    } else if (message == WM_SHOW_STATE) {
        ask_for_preview(app, dialog);
    } else if (message == WM_COMMAND) {
        obey(app, dialog, LOWORD(wparam), HIWORD(wparam));
    } else if (message == WM_DRAWITEM) {
        const Preview *const preview = &app->controller.preview;
        blit_to_item((const DRAWITEMSTRUCT *)lparam,
                     &(Picture){preview->pixels.items, preview->size.x, preview->size.y,
                                (size_t)preview->size.x});
    } else {
        return FALSE;
    }
    return TRUE;
}

void plot_window_open(App *app)
{
    controller_begin_plot(&app->controller);
    const INT_PTR answer = DialogBoxParamW(GetModuleHandleW(NULL), MAKEINTRESOURCEW(IDD_PLOT),
                                           app->window, plot_procedure, (LPARAM)app);
    app->plot_window = NULL;
    controller_end_preview(&app->controller);
    Phrase path = status_file_name(&app->controller);
    if (answer == IDOK &&
        pick_file_to_save(app->window, app_words(app, TXT_SVG_FILTER), L"svg", path.chars))
        controller_save_plot(&app->controller, path.chars);
}

void plot_window_show(const App *app)
{
    if (app->plot_window == NULL)
        return;
    window_set_text(GetDlgItem(app->plot_window, IDC_PLOT_FIGURES),
                    status_of_plot(&app->controller).chars);
    InvalidateRect(GetDlgItem(app->plot_window, IDC_PREVIEW), NULL, FALSE);
}
