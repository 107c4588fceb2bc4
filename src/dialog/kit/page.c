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

int page_height(HWND page, int width)
{
    /* The box keeps a little more room for its caret. */
    const int text =
        measure_wrapped_height(page, width - scroll_bar_width(page) - 2 * padding_of(page) - 2);
    return text > 0 ? text + 2 * padding_of(page) : 0;
}

/* An edit box shows a hidden scroll bar again as it pleases, so a needless one is cut off. */
void page_fit(HWND page)
{
    RECT whole;
    RECT text;
    GetWindowRect(page, &whole);
    GetClientRect(page, &text);
    const bool fits = page_height(page, whole.right - whole.left) <= text.bottom;
    SetWindowRgn(page, fits ? CreateRectRgnIndirect(&text) : NULL, TRUE);
    text = (RECT){padding_of(page), padding_of(page), text.right - padding_of(page), text.bottom};
    Edit_SetRect(page, &text);
}
