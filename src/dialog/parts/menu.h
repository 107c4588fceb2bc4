/* The menu bar, built from a table so that it can be rebuilt in the other language. */
#ifndef ZBUFFER_DIALOG_PARTS_MENU_H
#define ZBUFFER_DIALOG_PARTS_MENU_H

#include "app.h"

void menu_translate(App *app);

/* Answers WM_CONTEXTMENU with all the menus in one. False while the panel is shown. */
bool menu_pop_up(const App *app, POINT at);

/* Ticks and greys the items of a menu that is about to open. */
void menu_update(const App *app, HMENU menu);

/* Obeys an item that sets a setting, for either half. False for any other command. */
bool menu_obey_setting(App *app, int command);

#endif
