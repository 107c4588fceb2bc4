/* Beside a check: the student's own picture, and the table of a class. */
#ifndef ZBUFFER_DIALOG_PARTS_CHECK_VIEW_H
#define ZBUFFER_DIALOG_PARTS_CHECK_VIEW_H

#include "app.h"

void check_view_translate(const App *app);
void check_view_show(const App *app, bool has_news);
void check_view_draw(const App *app, const DRAWITEMSTRUCT *item);
LRESULT check_view_answer(App *app, NMHDR *header);

#endif
