#include "fields.h"

#include "resource.h"

#include <windowsx.h>

bool field_is_list(const Field *field)
{
    return SETTINGS[field->setting].kind == KIND_CHOICE;
}

void list_fill(HWND list, const TextId *texts, int count, Locale locale)
{
    const int selected = ComboBox_GetCurSel(list);
    (void)ComboBox_ResetContent(list);
    for (int i = 0; i < count; i++)
        (void)ComboBox_AddString(list, wide_phrase(locale, texts[i]).chars);
    (void)ComboBox_SetCurSel(list, selected < 0 || selected >= count ? 0 : selected);
}

void field_translate(HWND dialog, const Field *field, Locale locale)
{
    window_set_text(GetDlgItem(dialog, field->control + LABEL_OFFSET),
                    phrase(locale, field->label).chars);
    if (!field_is_list(field))
        return;
    int count = 0;
    while (SETTINGS[field->setting].choice(count) != NULL)
        count++;
    list_fill(GetDlgItem(dialog, field->control), field->choices, count, locale);
}

void field_show(HWND dialog, const Field *field, const Settings *settings, Locale locale)
{
    HWND control = GetDlgItem(dialog, field->control);
    if (field_is_list(field)) {
        const int choice = (int)settings_get(settings, field->setting);
        if (ComboBox_GetCurSel(control) != choice)
            (void)ComboBox_SetCurSel(control, choice);
        return;
    }
    Phrase value;
    Text text = text_in(value.chars, sizeof value.chars);
    settings_format(settings, field->setting, locale.decimal_sign, &text);
    window_set_text(control, value.chars);
}

void field_enable(HWND dialog, const Field *field, bool is_enabled)
{
    HWND control = GetDlgItem(dialog, field->control);
    /* A disabled control would keep the focus, and the keyboard would be dead. */
    if (!is_enabled && GetFocus() == control)
        SendMessageW(dialog, WM_NEXTDLGCTL, 0, FALSE);
    EnableWindow(control, is_enabled);
    EnableWindow(GetDlgItem(dialog, field->control + LABEL_OFFSET), is_enabled);
}

void field_blame(HWND dialog, const Field *field, const Problem *problem, Locale locale)
{
    /* The focus moves first. If it came back from the message to an unchecked radio button, Windows
     * would take that for another click. */
    SendMessageW(dialog, WM_NEXTDLGCTL, (WPARAM)GetDlgItem(dialog, field->control), TRUE);
    window_tell(dialog, phrase_of_problem(locale, problem, field->label).chars, MB_ICONWARNING);
}

bool field_read(HWND dialog, const Field *field, Settings *settings, Locale locale)
{
    HWND control = GetDlgItem(dialog, field->control);
    if (field_is_list(field)) {
        settings_put(settings, field->setting, int_max(0, ComboBox_GetCurSel(control)));
        return true;
    }
    Problem problem;
    if (settings_parse(settings, field->setting, window_text(control).chars, locale.decimal_sign,
                       &problem))
        return true;
    field_blame(dialog, field, &problem, locale);
    return false;
}
