/* A read-only edit box that shows some paragraphs, and has a scroll bar only if they do not fit. */
#ifndef ZBUFFER_DIALOG_KIT_PAGE_H
#define ZBUFFER_DIALOG_KIT_PAGE_H

#include <windows.h>

/* At which all its text is seen; 0 if it has none. */
int page_height(HWND page, int width);

/* Call it when its size or its text has changed. */
void page_fit(HWND page);

#endif
