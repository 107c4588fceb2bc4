/* The captions and tooltips of a window's controls. */
#ifndef ZBUFFER_DIALOG_KIT_TOOLTIPS_H
#define ZBUFFER_DIALOG_KIT_TOOLTIPS_H

#include "texts.h"

typedef struct {
    int control;
    TextId text, tip; /* either may be TXT_NONE */
} Caption;

HWND tooltips_create(HWND dialog);
void captions_set(HWND dialog, HWND tooltips, Language language, const Caption *captions,
                  size_t count);

#endif
