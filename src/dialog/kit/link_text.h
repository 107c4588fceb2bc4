#ifndef ZBUFFER_DIALOG_KIT_LINK_TEXT_H
#define ZBUFFER_DIALOG_KIT_LINK_TEXT_H

#include "texts.h"

#include <stdbool.h>

/* Sets a SysLink's text, with its lines broken at spaces. Wine's would break them inside words. If
 * it `ends_at_bottom`, the last paragraph stays in place while those above it change. */
void link_set_text(HWND link, const char *text, bool ends_at_bottom);

#endif
