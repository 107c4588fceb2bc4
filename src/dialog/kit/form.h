/* The small modal windows that ask for a few settings. */
#ifndef ZBUFFER_DIALOG_KIT_FORM_H
#define ZBUFFER_DIALOG_KIT_FORM_H

#include "fields.h"

typedef struct {
    int template_id;
    void (*fill_in)(HWND dialog, void *context);
    bool (*read_back)(HWND dialog, void *context); /* false keeps the window open */
    void *context;
} Modal;

/* False if the user cancels. */
bool modal_ask(HWND owner, const Modal *modal);

typedef struct {
    int template_id;
    TextId title;
    const Field *fields;
    size_t field_count;
} Form;

/* False if the user cancels; `settings` are then as they were. */
bool form_ask(HWND owner, Locale locale, const Form *form, Settings *settings);

#endif
