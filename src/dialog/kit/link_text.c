#include "link_text.h"

#include "zbuffer/base/wide.h"

#include <windowsx.h>

/* Without the <a> and </a>. */
static int width_of(HDC dc, const wchar_t *from, const wchar_t *end)
{
    int width = 0;
    while (from < end) {
        const int count = (int)min((size_t)(end - from), wcscspn(from, L"<"));
        SIZE size = {0, 0};
        GetTextExtentPoint32W(dc, from, count, &size);
        width += size.cx;
        from += count;
        from += from < end ? wcscspn(from, L">") + 1 : 0;
    }
    return width;
}

void link_set_text(HWND link, const char *text)
{
    enum { SLACK = 4 };
    WidePhrase wide = wide_of(text);
    RECT area;
    GetClientRect(link, &area);
    HDC dc = GetDC(link);
    HGDIOBJ old_font = SelectObject(dc, GetWindowFont(link));
    const wchar_t *line = wide.chars;
    for (wchar_t *word = wide.chars; *word != L'\0';) {
        wchar_t *const end = word + wcscspn(word, L" \n");
        if (word > line && end > word && width_of(dc, line, end) > area.right - SLACK) {
            word[-1] = L'\n';
            line = word;
        }
        line = *end == L'\n' ? end + 1 : line;
        word = end + (*end != L'\0');
    }
    SelectObject(dc, old_font);
    ReleaseDC(link, dc);
    Phrase broken;
    wide_to_utf8(wide.chars, broken.chars, sizeof broken.chars);
    window_set_text(link, broken.chars);
}
