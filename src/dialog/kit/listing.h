/* An owner-drawn static control that shows its text as a program's lines. Each space at a line's
 * start is a level of indent. A line with a tab is lit, and has what follows it at the right. */
#ifndef ZBUFFER_DIALOG_KIT_LISTING_H
#define ZBUFFER_DIALOG_KIT_LISTING_H

#include <windows.h>

#define LIT_COLOUR RGB(0xFA, 0xD6, 0xF0)

int listing_height(HWND listing, int width);
void listing_draw(const DRAWITEMSTRUCT *item);

#endif
