#include "measure.h"

#include "texts.h"

#include <windowsx.h>

HDC measure_begin(HWND control)
{
    HDC dc = CreateCompatibleDC(NULL);
    SelectObject(dc, GetWindowFont(control));
    return dc;
}

static RECT extent_of(HWND control, const wchar_t *text, int width, UINT format)
{
    RECT extent = {0, 0, width, 0};
    HDC dc = measure_begin(control);
    DrawTextW(dc, text, -1, &extent, format | DT_CALCRECT | DT_NOPREFIX);
    DeleteDC(dc);
    return extent;
}

int measure_line_height(HWND control)
{
    return extent_of(control, L"x", 0, DT_EXTERNALLEADING).bottom;
}

int measure_width(HWND control, const wchar_t *text)
{
    return extent_of(control, text, 0, DT_SINGLELINE).right;
}

int measure_wrapped_height(HWND control, int width)
{
    WidePhrase text;
    return GetWindowTextW(control, text.chars, ARRAYSIZE(text.chars)) == 0
               ? 0
               : extent_of(control, text.chars, width, DT_WORDBREAK | DT_EDITCONTROL).bottom;
}
