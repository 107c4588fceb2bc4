/* The captions and tooltips of the main window's controls. */
#ifndef ZBUFFER_DIALOG_TOOLTIPS_H
#define ZBUFFER_DIALOG_TOOLTIPS_H

#include "app.h"

typedef struct {
    int control;
    TextId text, tip; /* either may be TXT_NONE */
} Caption;

void tooltips_create(App *app);
void captions_set(App *app, const Caption *captions, size_t count);

#endif
