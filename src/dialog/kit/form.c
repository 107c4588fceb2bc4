#include "form.h"

typedef struct {
    const Form *form;
    Locale locale;
    Settings settings;
} Asking;

static void fill_in(HWND dialog, void *context)
{
    const Asking *const asking = context;
    window_set_text(dialog, title_of(asking->locale.language, asking->form->title).chars);
    window_set_text(GetDlgItem(dialog, IDOK), words_of(asking->locale.language, TXT_OK));
    window_set_text(GetDlgItem(dialog, IDCANCEL), words_of(asking->locale.language, TXT_CANCEL));
    for (size_t i = 0; i < asking->form->field_count; i++) {
        field_translate(dialog, &asking->form->fields[i], asking->locale);
        field_show(dialog, &asking->form->fields[i], &asking->settings, asking->locale);
    }
}

static bool read_back(HWND dialog, void *context)
{
    Asking *const asking = context;
    for (size_t i = 0; i < asking->form->field_count; i++)
        if (!field_read(dialog, &asking->form->fields[i], &asking->settings, asking->locale))
            return false;
    return true;
}

static INT_PTR CALLBACK modal_procedure(HWND dialog, UINT message, WPARAM wparam, LPARAM lparam)
{
    if (message == WM_INITDIALOG)
        SetWindowLongPtrW(dialog, DWLP_USER, lparam);
    const Modal *const modal = (const Modal *)GetWindowLongPtrW(dialog, DWLP_USER);
    const int command = message == WM_COMMAND ? LOWORD(wparam) : 0;
    if (message == WM_INITDIALOG)
        modal->fill_in(dialog, modal->context);
    else if (command == IDCANCEL || (command == IDOK && modal->read_back(dialog, modal->context)))
        EndDialog(dialog, command);
    return message == WM_INITDIALOG || message == WM_COMMAND;
}

bool modal_ask(HWND owner, const Modal *modal)
{
    return DialogBoxParamW(GetModuleHandleW(NULL), MAKEINTRESOURCEW(modal->template_id), owner,
                           modal_procedure, (LPARAM)modal) == IDOK;
}

bool form_ask(HWND owner, Locale locale, const Form *form, Settings *settings)
{
    Asking asking = {form, locale, *settings};
    if (!modal_ask(owner, &(Modal){form->template_id, fill_in, read_back, &asking}))
        return false;
    *settings = asking.settings;
    return true;
}
