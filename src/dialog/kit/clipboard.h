/* Each gives false if the clipboard has not taken it. */
#ifndef ZBUFFER_DIALOG_KIT_CLIPBOARD_H
#define ZBUFFER_DIALOG_KIT_CLIPBOARD_H

#include "zbuffer/drawing/picture.h"

#include <windows.h>

bool clipboard_put_picture(HWND owner, const Picture *picture);
bool clipboard_put_text(HWND owner, const char *text);

#endif
