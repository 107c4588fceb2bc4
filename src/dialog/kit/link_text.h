#ifndef ZBUFFER_DIALOG_KIT_LINK_TEXT_H
#define ZBUFFER_DIALOG_KIT_LINK_TEXT_H

#include "texts.h"

/* Sets a SysLink's text, with its lines broken at spaces. Wine's would break them inside words. */
void link_set_text(HWND link, const char *text);

#endif
