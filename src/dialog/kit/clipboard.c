#include "clipboard.h"

#include "zbuffer/base/wide.h"

#include <string.h>

/* The clipboard owns the memory once it has taken it. */
static bool hand_over(HWND owner, UINT format, HGLOBAL memory)
{
    bool is_taken = false;
    if (memory != NULL && OpenClipboard(owner)) {
        is_taken = EmptyClipboard() && SetClipboardData(format, memory) != NULL;
        CloseClipboard();
    }
    if (!is_taken)
        GlobalFree(memory);
    return is_taken;
}

/* 24 bits with the bottom row first is the one layout that every program pastes rightly: some take
 * the spare byte of 32 bits for transparency. */
static void fill_bitmap(BITMAPINFOHEADER *header, const Picture *picture, size_t row_size)
{
    *header = (BITMAPINFOHEADER){.biSize = sizeof *header,
                                 .biWidth = picture->width,
                                 .biHeight = picture->height,
                                 .biPlanes = 1,
                                 .biBitCount = 24};
    for (int row = 0; row < picture->height; row++) {
        const Colour *const pixels = picture_row(picture, picture->height - 1 - row);
        uint8_t *const bytes = (uint8_t *)(header + 1) + (size_t)row * row_size;
        for (size_t column = 0; column < (size_t)picture->width; column++)
            memcpy(bytes + 3 * column, &pixels[column], 3);
    }
}

bool clipboard_put_picture(HWND owner, const Picture *picture)
{
    const size_t row_size = (3 * (size_t)picture->width + 3) / 4 * 4;
    HGLOBAL memory =
        GlobalAlloc(GHND, sizeof(BITMAPINFOHEADER) + row_size * (size_t)picture->height);
    if (memory != NULL) {
        fill_bitmap(GlobalLock(memory), picture, row_size);
        GlobalUnlock(memory);
    }
    return hand_over(owner, CF_DIB, memory);
}

bool clipboard_put_text(HWND owner, const char *text)
{
    const size_t capacity = strlen(text) + 1;
    HGLOBAL memory = GlobalAlloc(GHND, capacity * sizeof(wchar_t));
    if (memory != NULL) {
        wide_from_utf8(text, GlobalLock(memory), capacity);
        GlobalUnlock(memory);
    }
    return hand_over(owner, CF_UNICODETEXT, memory);
}
