/* How much room a text takes in a control's own font, in pixels. */
#ifndef ZBUFFER_DIALOG_KIT_MEASURE_H
#define ZBUFFER_DIALOG_KIT_MEASURE_H

#include <windows.h>

/* A device context that has the font. The caller deletes it. */
HDC measure_begin(HWND control);

int measure_line_height(HWND control);
int measure_width(HWND control, const wchar_t *text);

/* Of the control's own text, when it is wrapped to this width. 0 if it has none. */
int measure_wrapped_height(HWND control, int width);

#endif
