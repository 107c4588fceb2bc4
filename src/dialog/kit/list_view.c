#include "list_view.h"

#include "zbuffer/base/list.h"
#include "zbuffer/base/wide.h"

static void show_column(HWND list, int index, const ListColumn *column, int list_width)
{
    wchar_t old[64] = L"";
    WidePhrase title = wide_of(column->title);
    LVCOLUMNW present = {
        .mask = LVCF_TEXT | LVCF_WIDTH, .pszText = old, .cchTextMax = COUNT_OF(old)};
    const LVCOLUMNW wanted = {.mask = LVCF_TEXT | LVCF_WIDTH,
                              .cx = list_width * column->percent / 100,
                              .pszText = title.chars};
    if (!SendMessageW(list, LVM_GETCOLUMNW, (WPARAM)index, (LPARAM)&present))
        SendMessageW(list, LVM_INSERTCOLUMNW, (WPARAM)index, (LPARAM)&wanted);
    else if (present.cx != wanted.cx || wcscmp(present.pszText, title.chars) != 0)
        SendMessageW(list, LVM_SETCOLUMNW, (WPARAM)index, (LPARAM)&wanted);
}

void list_view_show(HWND list, const ListColumn *columns, int column_count, size_t row_count)
{
    if (ListView_GetExtendedListViewStyle(list) == 0)
        ListView_SetExtendedListViewStyle(list, LVS_EX_FULLROWSELECT | LVS_EX_DOUBLEBUFFER);
    if ((size_t)ListView_GetItemCount(list) != row_count)
        ListView_SetItemCountEx(list, row_count, 0);
    RECT area;
    GetClientRect(list, &area);
    for (int extra = Header_GetItemCount(ListView_GetHeader(list)); extra > column_count; extra--)
        ListView_DeleteColumn(list, extra - 1);
    for (int i = 0; i < column_count; i++)
        show_column(list, i, &columns[i], area.right);
    InvalidateRect(list, NULL, FALSE);
}

void list_view_answer(NMHDR *header, const char *text)
{
    const LVITEMW *const item = &((NMLVDISPINFOW *)header)->item;
    if ((item->mask & LVIF_TEXT) != 0 && item->cchTextMax > 0)
        wide_from_utf8(text, item->pszText, (size_t)item->cchTextMax);
}
