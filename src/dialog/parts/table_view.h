/* The method's algorithm, and the list of what it holds at this step. The same controls serve every
 * method. */
#ifndef ZBUFFER_DIALOG_PARTS_TABLE_VIEW_H
#define ZBUFFER_DIALOG_PARTS_TABLE_VIEW_H

#include "app.h"

/* The texts come before the layout, which measures them, and the list after it. */
void table_view_write(const App *app);
void table_view_show(const App *app);
LRESULT table_view_answer(const App *app, NMHDR *header);

#endif
