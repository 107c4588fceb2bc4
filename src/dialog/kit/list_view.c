#include "list_view.h"

#include "zbuffer/base/list.h"
#include "zbuffer/base/wide.h"

#include "measure.h"
#include "zbuffer/base/geometry.h"

/* A few rows stand for all, since there may be thousands. */
static int needed_width(HWND list, int column, const char *title, int row_count)
{
    enum { SAMPLES = 6 };
    int width = measure_width(list, wide_of(title).chars);
    for (int sample = 0; sample < int_min(SAMPLES, row_count); sample++) {
        wchar_t cell[128] = L"";
        LVITEMW item = {.iSubItem = column, .pszText = cell, .cchTextMax = COUNT_OF(cell)};
        const int row = row_count <= SAMPLES ? sample : (row_count - 1) * sample / (SAMPLES - 1);
        SendMessageW(list, LVM_GETITEMTEXTW, (WPARAM)row, (LPARAM)&item);
        width = int_max(width, measure_width(list, item.pszText));
    }
    return width;
}

/* In coarse steps, so that the columns stand still while the numbers change. Where room is short,
 * each gets the same share of what their texts leave of it. */
static void pad_widths(HWND list, int *widths, int count, int room)
{
    const int step = measure_line_height(list) / 2;
    int bare = 0;
    int padded = 0;
    for (int i = 0; i < count; i++) {
        bare += widths[i];
        padded += (widths[i] / step + 3) * step;
    }
    for (int i = 0; i < count; i++) {
        if (padded <= room)
            widths[i] = (widths[i] / step + 3) * step * room / padded;
        else
            widths[i] = bare < room ? widths[i] + (room - bare) / count
                                    : widths[i] * room / int_max(1, bare);
    }
}

static void show_column(HWND list, int index, const char *text, int width)
{
    wchar_t old[64] = L"";
    WidePhrase title = wide_of(text);
    LVCOLUMNW present = {
        .mask = LVCF_TEXT | LVCF_WIDTH, .pszText = old, .cchTextMax = COUNT_OF(old)};
    const LVCOLUMNW wanted = {.mask = LVCF_TEXT | LVCF_WIDTH, .cx = width, .pszText = title.chars};
    if (!SendMessageW(list, LVM_GETCOLUMNW, (WPARAM)index, (LPARAM)&present))
        SendMessageW(list, LVM_INSERTCOLUMNW, (WPARAM)index, (LPARAM)&wanted);
    else if (present.cx != wanted.cx || wcscmp(present.pszText, title.chars) != 0)
        SendMessageW(list, LVM_SETCOLUMNW, (WPARAM)index, (LPARAM)&wanted);
}

static int room_for_columns(HWND list, size_t row_count)
{
    enum { BORDERS = 5, SURELY_SCROLLED = 1000 };
    RECT whole;
    GetWindowRect(list, &whole);
    const bool scrolls = row_count > SURELY_SCROLLED ||
                         list_view_height(list, (int)row_count) > whole.bottom - whole.top;
    return whole.right - whole.left - BORDERS -
           (scrolls ? GetSystemMetricsForDpi(SM_CXVSCROLL, GetDpiForWindow(list)) : 0);
}

void list_view_show(HWND list, const char *const *titles, int column_count, size_t row_count)
{
    if (ListView_GetExtendedListViewStyle(list) == 0)
        ListView_SetExtendedListViewStyle(list, LVS_EX_FULLROWSELECT | LVS_EX_DOUBLEBUFFER);
    if ((size_t)ListView_GetItemCount(list) != row_count)
        ListView_SetItemCountEx(list, row_count, 0);

    for (int extra = Header_GetItemCount(ListView_GetHeader(list)); extra > column_count; extra--)
        ListView_DeleteColumn(list, extra - 1);
    for (int i = Header_GetItemCount(ListView_GetHeader(list)); i < column_count; i++)
        show_column(list, i, titles[i], 0);
    int widths[MAX_LIST_COLUMNS];
    for (int i = 0; i < column_count; i++)
        widths[i] = needed_width(list, i, titles[i], (int)row_count);
    pad_widths(list, widths, column_count, room_for_columns(list, row_count));
    /* Those that shrink come first. Were all too wide for a moment, scroll bars would come and
     * stay. */
    for (int grows = 0; grows < 2; grows++)
        for (int i = 0; i < column_count; i++)
            if (grows || widths[i] < ListView_GetColumnWidth(list, i))
                show_column(list, i, titles[i], widths[i]);
    InvalidateRect(list, NULL, FALSE);
}

/* Windows pads the rows and the titles, by how much it does not say. */
int list_view_height(HWND list, int row_count)
{
    const int line = measure_line_height(list);
    return (row_count + 1) * (line + line / 8 + 3) + line / 2;
}

void list_view_answer(NMHDR *header, const char *text)
{
    const LVITEMW *const item = &((NMLVDISPINFOW *)header)->item;
    if ((item->mask & LVIF_TEXT) != 0 && item->cchTextMax > 0)
        wide_from_utf8(text, item->pszText, (size_t)item->cchTextMax);
}
