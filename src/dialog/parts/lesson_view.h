/* The text and buttons of a lesson or a task, beside the picture. */
#ifndef ZBUFFER_DIALOG_PARTS_LESSON_VIEW_H
#define ZBUFFER_DIALOG_PARTS_LESSON_VIEW_H

#include "app.h"

void lesson_view_translate(const App *app);
/* The texts come before the layout, which measures them, and are fitted to their boxes after it. */
void lesson_view_write(const App *app);
void lesson_view_fit(const App *app);

/* Answers WM_CTLCOLORSTATIC: NULL for a control that keeps the usual colours. */
HBRUSH lesson_view_colour(HDC dc, int control);

/* Also the lessons in the menus. False for any other command. */
bool lesson_view_obey(App *app, int command);

#endif
