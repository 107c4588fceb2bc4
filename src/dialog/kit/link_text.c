#include "link_text.h"

#include "zbuffer/base/wide.h"

#include <wchar.h>
#include <windowsx.h>

#include "measure.h"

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

/* Under Wine a line can be painted wider than the control measured it, and its end is cut off.
   Spaces at the end of each line take the cut. */
static const wchar_t MARGIN[] = L"      ";

static Phrase with_margins(const wchar_t *lines)
{
    WidePhrase padded;
    size_t length = 0;
    for (const wchar_t *at = lines; length + ARRAYSIZE(MARGIN) < ARRAYSIZE(padded.chars); at++) {
        if (*at == L'\n' || (*at == L'\0' && at > lines)) {
            while (length > 0 && padded.chars[length - 1] == L' ')
                length--;
            wmemcpy(padded.chars + length, MARGIN, wcslen(MARGIN));
            length += wcslen(MARGIN);
        }
        if (*at == L'\0')
            break;
        padded.chars[length++] = *at;
    }
    padded.chars[length] = L'\0';
    Phrase phrase;
    wide_to_utf8(padded.chars, phrase.chars, sizeof phrase.chars);
    return phrase;
}

static int count_lines(const wchar_t *lines)
{
    int count = 1;
    for (const wchar_t *at = lines; *at != L'\0'; at++)
        count += *at == L'\n';
    return count;
}

static void insert_empty_lines(WidePhrase *text, wchar_t *at, int count)
{
    if (count <= 0 || wcslen(text->chars) + (size_t)count >= ARRAYSIZE(text->chars))
        return;
    wmemmove(at + count, at, wcslen(at) + 1);
    wmemset(at, L'\n', (size_t)count);
}

void link_set_text(HWND link, const char *text, bool ends_at_bottom)
{
    enum { SLACK = 4 };
    WidePhrase wide = wide_of(text);
    RECT area;
    GetClientRect(link, &area);
    HDC dc = measure_begin(link);
    const int room = area.right - SLACK - width_of(dc, MARGIN, MARGIN + wcslen(MARGIN));
    wchar_t *const last_break = wcsrchr(wide.chars, L'\n');
    const wchar_t *line = wide.chars;
    for (wchar_t *word = wide.chars; *word != L'\0';) {
        wchar_t *const end = word + wcscspn(word, L" \n");
        if (word > line && end > word && width_of(dc, line, end) > room) {
            word[-1] = L'\n';
            line = word;
        }
        line = *end == L'\n' ? end + 1 : line;
        word = end + (*end != L'\0');
    }
    DeleteDC(dc);
    if (ends_at_bottom && last_break != NULL)
        insert_empty_lines(&wide, last_break,
                           area.bottom / measure_line_height(link) - count_lines(wide.chars));
    window_set_text(link, with_margins(wide.chars).chars);
}
