/* The dock's history of one pixel. It is there exactly while a pixel is being inspected. */
#ifndef ZBUFFER_DIALOG_PARTS_INSPECTOR_H
#define ZBUFFER_DIALOG_PARTS_INSPECTOR_H

#include "app.h"

void inspector_translate(const App *app);
void inspector_show(const App *app, bool has_news);

/* Obeys Ctrl+I, Enter in its edit box, and its button. False for any other command. */
bool inspector_obey(App *app, int command);
LRESULT inspector_answer(App *app, NMHDR *header);

#endif
