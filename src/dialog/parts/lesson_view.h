/* The lesson's text and buttons, beside the picture. */
#ifndef ZBUFFER_DIALOG_PARTS_LESSON_VIEW_H
#define ZBUFFER_DIALOG_PARTS_LESSON_VIEW_H

#include "app.h"

void lesson_view_translate(const App *app);
void lesson_view_show(const App *app);

/* Also the lessons in the menus. False for any other command. */
bool lesson_view_obey(App *app, int command);

#endif
