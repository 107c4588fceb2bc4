#ifndef ZBUFFER_DIALOG_KIT_STEADY_H
#define ZBUFFER_DIALOG_KIT_STEADY_H

#include <windows.h>

/* Makes a static control or a SysLink paint off screen, so that it does not flicker however often
 * it changes. */
void steady_label(HWND label);

#endif
