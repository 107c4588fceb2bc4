/* Hands each button, list, menu item and key to the part of the window that it belongs to. */
#ifndef ZBUFFER_DIALOG_COMMANDS_H
#define ZBUFFER_DIALOG_COMMANDS_H

#include "app.h"

/* The two halves of WM_COMMAND's wParam. */
void commands_obey(App *app, int command, int notification);

#endif
