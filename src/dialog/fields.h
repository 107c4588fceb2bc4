/* Edit boxes and drop-down lists that each show one setting, in any of the windows. */
#ifndef ZBUFFER_DIALOG_FIELDS_H
#define ZBUFFER_DIALOG_FIELDS_H

#include "texts.h"

#include "zbuffer/stage/settings.h"

typedef struct {
    SettingId setting;
    int control;
    TextId label, tip;
    const TextId *choices; /* the names in a list; NULL for an edit box */
} Field;

bool field_is_list(const Field *field);

/* Sets the label, and fills a list. */
void field_translate(HWND dialog, const Field *field, Locale locale);
void field_show(HWND dialog, const Field *field, const Settings *settings, Locale locale);
void field_enable(HWND dialog, const Field *field, bool is_enabled);

/* If the value is bad, says why, puts the focus on it, and leaves `settings` as they were. */
bool field_read(HWND dialog, const Field *field, Settings *settings, Locale locale);
void field_blame(HWND dialog, const Field *field, const Problem *problem, Locale locale);

/* Refills a drop-down list and keeps its selection. */
void list_fill(HWND list, const TextId *texts, int count, Locale locale);

#endif
