#include "clipboard.h"

#include "status.h"

#include "zbuffer/base/wide.h"

#include <string.h>

/* The clipboard owns the memory once it has taken it. */
static void hand_over(App *app, UINT format, HGLOBAL memory, TextId notice)
{
    bool is_taken = false;
    if (memory != NULL && OpenClipboard(app->window)) {
        is_taken = EmptyClipboard() && SetClipboardData(format, memory) != NULL;
        CloseClipboard();
    }
    if (is_taken) {
        status_notify(app, notice, "");
        return;
    }
    GlobalFree(memory);
    window_tell(app->window, phrase(app->locale, TXT_CANNOT_COPY).chars, MB_ICONERROR);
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

void clipboard_copy_picture(App *app)
{
    const Picture *const picture = &app->canvas.picture;
    if (app->canvas.bitmap == NULL)
        return;
    const size_t row_size = (3 * (size_t)picture->width + 3) / 4 * 4;
    HGLOBAL memory =
        GlobalAlloc(GHND, sizeof(BITMAPINFOHEADER) + row_size * (size_t)picture->height);
    if (memory != NULL) {
        fill_bitmap(GlobalLock(memory), picture, row_size);
        GlobalUnlock(memory);
    }
    hand_over(app, CF_DIB, memory, TXT_PICTURE_COPIED);
}

void clipboard_copy_text(App *app, const char *text, TextId notice)
{
    const size_t capacity = strlen(text) + 1;
    HGLOBAL memory = GlobalAlloc(GHND, capacity * sizeof(wchar_t));
    if (memory != NULL) {
        wide_from_utf8(text, GlobalLock(memory), capacity);
        GlobalUnlock(memory);
    }
    hand_over(app, CF_UNICODETEXT, memory, notice);
}

/* With the exe's full path, since neither a shortcut nor PowerShell looks for a bare name. */
void clipboard_copy_command(App *app, CommandShell shell)
{
    char line[COMMAND_CAPACITY];
    command_for_picture(&app->settings, app->exe, shell, line);
    clipboard_copy_text(app, line, TXT_COMMAND_COPIED);
}
