/* What each button, list, menu item and key does. */
#ifndef ZBUFFER_DIALOG_COMMANDS_H
#define ZBUFFER_DIALOG_COMMANDS_H

#include "app.h"

/* The two halves of WM_COMMAND's wParam. */
void commands_obey(App *app, int command, int notification);

/* Puts every word in the window into the app's language. */
void commands_translate(App *app);

#endif
