#include "fields.h"

#include "resource.h"

#include <windowsx.h>

void list_fill(HWND list, SettingId id, int first, Language language)
{
    const int selected = ComboBox_GetCurSel(list);
    const int count = SETTINGS[id].choice_count - first;
    (void)ComboBox_ResetContent(list);
    for (int i = 0; i < count; i++)
        (void)ComboBox_AddString(
            list, wide_of(title_of(language, SETTINGS[id].choices[first + i].name).chars).chars);
    (void)ComboBox_SetCurSel(list, selected < 0 || selected >= count ? 0 : selected);
}

void field_translate(HWND dialog, const Field *field, Locale locale)
{
    window_set_text(GetDlgItem(dialog, field->control + LABEL_OFFSET),
                    words_of(locale.language, SETTINGS[field->setting].name));
    if (field_is_list(field))
        list_fill(GetDlgItem(dialog, field->control), field->setting, 0, locale.language);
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
    if ((IsWindowEnabled(control) != FALSE) == is_enabled)
        return;
    /* A disabled control would keep the focus, and the keyboard would be dead. */
    if (!is_enabled && GetFocus() == control)
        SendMessageW(dialog, WM_NEXTDLGCTL, 0, FALSE);
    EnableWindow(control, is_enabled);
    EnableWindow(GetDlgItem(dialog, field->control + LABEL_OFFSET), is_enabled);
}

void field_blame(HWND dialog, const Field *field, const char *reason)
{
    /* The focus moves first. If it came back from the message to an unchecked radio button, Windows
     * would take that for another click. */
    SendMessageW(dialog, WM_NEXTDLGCTL, (WPARAM)GetDlgItem(dialog, field->control), TRUE);
    window_tell(dialog, reason, MB_ICONWARNING);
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
    field_blame(dialog, field,
                phrase_of_problem(locale, &problem, SETTINGS[field->setting].name).chars);
    return false;
}
