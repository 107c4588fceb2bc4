/* A list with columns, whose owner is asked for the text of each cell. */
#ifndef ZBUFFER_DIALOG_KIT_LIST_VIEW_H
#define ZBUFFER_DIALOG_KIT_LIST_VIEW_H

#include "texts.h"

#include <commctrl.h>

typedef struct {
    const char *title;
    int percent; /* of the list's width */
} ListColumn;

/* Changes only what differs, and repaints it. */
void list_view_show(HWND list, const ListColumn *columns, int column_count, size_t row_count);

/* Answers LVN_GETDISPINFO. */
void list_view_answer(NMHDR *header, const char *text);

#endif
