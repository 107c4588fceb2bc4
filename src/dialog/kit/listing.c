#include "listing.h"

#include "measure.h"
#include "texts.h"

#include <wchar.h>
#include <windowsx.h>

/* As many whole words as fit, but at least one. */
static int length_that_fits(HDC dc, const wchar_t *words, int length, int width)
{
    int fitting = 0;
    SIZE unused;
    GetTextExtentExPointW(dc, words, length, width, &fitting, NULL, &unused);
    while (fitting > 0 && fitting < length && words[fitting] != L' ')
        fitting--;
    return fitting > 0 ? fitting : (int)wcscspn(words, L" \t\n");
}

/* `row` is as high as one line of type. Returns the bottom of the last row that it takes. */
static int put_line(HDC dc, RECT row, int digit, const wchar_t *line, bool draws)
{
    const int level = (int)wcsspn(line, L" ");
    const wchar_t *const end = line + wcscspn(line, L"\t\n");
    const bool is_lit = *end == L'\t';
    SetDCBrushColor(dc, is_lit ? LIT_COLOUR : GetSysColor(COLOR_WINDOW));
    SetBkColor(dc, GetDCBrushColor(dc));
    SetTextColor(dc, is_lit ? RGB(0, 0, 0) : GetSysColor(COLOR_WINDOWTEXT));
    /* The number always has the same room, so that no line jumps as it changes. */
    const int right = row.right - 4 * digit;
    int left = digit / 2 + level * digit;
    for (const wchar_t *words = line + level;; left = (level + 3) * digit) {
        const int length = length_that_fits(dc, words, (int)(end - words), right - left);
        if (draws) {
            FillRect(dc, &row, GetStockBrush(DC_BRUSH));
            TextOutW(dc, left, row.top, words, length);
        }
        words += length + 1;
        if (words >= end)
            break;
        OffsetRect(&row, 0, row.bottom - row.top);
    }
    row.right -= digit / 3;

    if (draws && is_lit)
        DrawTextW(dc, end + 1, (int)wcscspn(end + 1, L"\n"), &row, DT_RIGHT | DT_SINGLELINE);
    return row.bottom;
}

/* Returns the height. */
static int lay_out(HWND listing, HDC dc, int width, bool draws)
{
    WidePhrase text = {L""};
    GetWindowTextW(listing, text.chars, ARRAYSIZE(text.chars));
    const int digit = measure_width(listing, L"0");
    const int height = measure_line_height(listing);
    const int saved = SaveDC(dc);
    SelectObject(dc, GetWindowFont(listing));

    int top = 0;
    for (const wchar_t *line = text.chars; *line != L'\0'; line += *line == L'\n') {
        top = put_line(dc, (RECT){0, top, width, top + height}, digit, line, draws);
        line += wcscspn(line, L"\n");
    }
    RestoreDC(dc, saved);
    return top;
}

int listing_height(HWND listing, int width)
{
    HDC dc = measure_begin(listing);
    const int height = lay_out(listing, dc, width, false);
    DeleteDC(dc);
    return height;
}

void listing_draw(const DRAWITEMSTRUCT *item)
{
    RECT rest = item->rcItem;
    rest.top = lay_out(item->hwndItem, item->hDC, rest.right, true);
    FillRect(item->hDC, &rest, GetSysColorBrush(COLOR_WINDOW));
}
