#include "form.h"

typedef struct {
    const Form *form;
    Locale locale;
    Settings settings;
} Asking;

static void fill_in(HWND dialog, const Asking *asking)
{
    window_set_text(dialog, title_of(asking->locale.language, asking->form->title).chars);
    window_set_text(GetDlgItem(dialog, IDOK), words_of(asking->locale.language, TXT_OK));
    window_set_text(GetDlgItem(dialog, IDCANCEL), words_of(asking->locale.language, TXT_CANCEL));
    for (size_t i = 0; i < asking->form->field_count; i++) {
        field_translate(dialog, &asking->form->fields[i], asking->locale);
        field_show(dialog, &asking->form->fields[i], &asking->settings, asking->locale);
    }
}

static bool read_back(HWND dialog, Asking *asking)
{
    for (size_t i = 0; i < asking->form->field_count; i++)
        if (!field_read(dialog, &asking->form->fields[i], &asking->settings, asking->locale))
            return false;
    return true;
}

static INT_PTR CALLBACK form_procedure(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (message == WM_INITDIALOG) {
        SetWindowLongPtrW(dialog, DWLP_USER, lparam);
        fill_in(dialog, (Asking *)lparam);
        return TRUE;
    }
    if (message != WM_COMMAND)
        return FALSE;
    const int command = LOWORD(wparam);
    if (command == IDCANCEL ||
        (command == IDOK && read_back(dialog, (Asking *)GetWindowLongPtrW(dialog, DWLP_USER))))
        EndDialog(dialog, command);
    return TRUE;
}

bool form_ask(HWND owner, Locale locale, const Form *form, Settings *settings)
{
    Asking asking = {form, locale, *settings};
    if (DialogBoxParamW(GetModuleHandleW(NULL), MAKEINTRESOURCEW(form->template_id), owner,
                        form_procedure, (LPARAM)&asking) != IDOK)
        return false;
    *settings = asking.settings;
    return true;
}
