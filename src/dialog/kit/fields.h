/* Edit boxes and drop-down lists that each show one setting, in any of the windows. */
#ifndef ZBUFFER_DIALOG_KIT_FIELDS_H
#define ZBUFFER_DIALOG_KIT_FIELDS_H

#include "texts.h"

#include "zbuffer/settings/typing.h"

typedef struct {
    SettingId setting;
    int control;
} Field;

static inline bool field_is_list(const Field *field)
{
    return SETTINGS[field->setting].kind == KIND_CHOICE;
}

/* Sets the label, and fills a list. */
void field_translate(HWND dialog, const Field *field, Locale locale);
void field_show(HWND dialog, const Field *field, const Settings *settings, Locale locale);
void field_enable(HWND dialog, const Field *field, bool is_enabled);

/* If the value is bad, says why, puts the focus on it, and leaves `settings` as they were. */
bool field_read(HWND dialog, const Field *field, Settings *settings, Locale locale);
void field_blame(HWND dialog, const Field *field, const char *reason);

/* Refills a drop-down list with a setting's choices from `first` on, and keeps its selection. */
void list_fill(HWND list, SettingId id, int first, Language language);

#endif
