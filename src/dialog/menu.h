/* The menu bar, built from a table so that it can be rebuilt in the other language. */
#ifndef ZBUFFER_DIALOG_MENU_H
#define ZBUFFER_DIALOG_MENU_H

#include "app.h"

void menu_translate(App *app);

/* Ticks and greys the items of a menu that is about to open. */
void menu_update(const App *app, HMENU menu);

/* For an IDM_CHOICE command, changes `settings` as it asks. False for any other command. */
bool menu_apply_choice(App *app, int command, Settings *settings);

#endif
