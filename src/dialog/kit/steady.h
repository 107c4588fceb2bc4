#ifndef ZBUFFER_DIALOG_KIT_STEADY_H
#define ZBUFFER_DIALOG_KIT_STEADY_H

#include <windows.h>

/* Has Windows paint a static control or a SysLink off screen, so that it does not flicker however
 * often it changes. */
void steady_label(HWND label);

#endif
