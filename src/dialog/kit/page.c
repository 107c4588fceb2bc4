#include "page.h"

#include "measure.h"

#include <stdbool.h>
#include <windowsx.h>

static int padding_of(HWND page)
{
    return measure_line_height(page) / 4;
}

static int scroll_bar_width(HWND page)
{
    return GetSystemMetricsForDpi(SM_CXVSCROLL, GetDpiForWindow(page));
}

/* What the breaks of the lines depend on. A new font makes the box forget its text area. */
static LONG_PTR breaks_of(HWND page, int width)
{
    RECT text = {0};
    Edit_GetRect(page, &text);
    return MAKELONG(width, text.right - text.left);
}

static void set_text_area(HWND page, int width, int height)
{
    const int padding = padding_of(page);
    const RECT text = {padding, padding, width - scroll_bar_width(page) - padding, height};
    Edit_SetRect(page, &text);
    SetWindowLongPtrW(page, GWLP_USERDATA, breaks_of(page, width));
}

/* Only the box knows where it breaks its lines. It remembers what it last did so for. */
int page_height(HWND page, int width)
{
    RECT area;
    if (GetWindowTextLengthW(page) == 0)
        return 0;
    if (GetWindowLongPtrW(page, GWLP_USERDATA) != breaks_of(page, width) &&
        GetClientRect(page, &area))
        set_text_area(page, width, area.bottom);
    return Edit_GetLineCount(page) * measure_line_height(page) + 2 * padding_of(page);
}

/* An edit box shows a hidden scroll bar again as it pleases, so a needless one is cut off. */
void page_fit(HWND page)
{
    RECT whole;
    RECT area;
    GetWindowRect(page, &whole);
    GetClientRect(page, &area);
    set_text_area(page, whole.right - whole.left, area.bottom);
    const bool fits = page_height(page, whole.right - whole.left) <= area.bottom;
    SetWindowRgn(page, fits ? CreateRectRgnIndirect(&area) : NULL, TRUE);
}
