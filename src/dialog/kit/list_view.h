/* A list with columns, whose owner is asked for the text of each cell. */
#ifndef ZBUFFER_DIALOG_KIT_LIST_VIEW_H
#define ZBUFFER_DIALOG_KIT_LIST_VIEW_H

#include "texts.h"

#include <commctrl.h>

enum { MAX_LIST_COLUMNS = 8 };

/* Changes only what differs, and repaints it. The columns share the width as their texts need. */
void list_view_show(HWND list, const char *const *titles, int column_count, size_t row_count);

/* The height at which so many rows are seen under the titles. */
int list_view_height(HWND list, int row_count);

/* Answers LVN_GETDISPINFO. */
void list_view_answer(NMHDR *header, const char *text);

#endif
