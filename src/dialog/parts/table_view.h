/* The dock's list of what the method holds at this step. One control serves every method. */
#ifndef ZBUFFER_DIALOG_PARTS_TABLE_VIEW_H
#define ZBUFFER_DIALOG_PARTS_TABLE_VIEW_H

#include "app.h"

void table_view_show(const App *app);
LRESULT table_view_answer(const App *app, NMHDR *header);

#endif
