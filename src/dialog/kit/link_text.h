#ifndef ZBUFFER_DIALOG_KIT_LINK_TEXT_H
#define ZBUFFER_DIALOG_KIT_LINK_TEXT_H

#include "texts.h"

/* Sets a SysLink's text, with its lines broken at spaces. Wine's would break them inside words. If
 * they are too many to fit, some are left out, so that the last paragraph stays whole. */
void link_set_text(HWND link, const char *text);

#endif
