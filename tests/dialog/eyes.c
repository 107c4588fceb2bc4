/* Reading the window's words, its pixels and its files. */
#include "driver.h"

#include "zbuffer/base/wide.h"

#include <stdio.h>
#include <string.h>
#include <wctype.h>

#include <shellapi.h>

enum { ANSWER_MS = 20000, MOST_ARGUMENTS = 80 };

WideText text_of(HWND window)
{
    WideText text = {L""};
    DWORD_PTR length = 0;
    if (window != NULL)
        SendMessageTimeoutW(window, WM_GETTEXT, TEXT_CAPACITY, (LPARAM)text.chars, SMTO_NORMAL,
                            ANSWER_MS, &length);
    for (wchar_t *space = text.chars; (space = wcschr(space, L'\u00A0')) != NULL;)
        *space = L' ';
    return text;
}

bool says(HWND window, const wchar_t *words)
{
    const WideText text = text_of(window);
    return wcsstr(text.chars, words) != NULL;
}

Pair canvas_size(const Driver *driver)
{
    RECT area = {0};
    GetClientRect(control(driver, IDC_CANVAS), &area);
    return (Pair){area.right, area.bottom};
}

static bool canvas_equals(const Driver *driver, const Picture *expected)
{
    const BITMAPINFO format = {.bmiHeader = {.biSize = sizeof format.bmiHeader,
                                             .biWidth = expected->width,
                                             .biHeight = -expected->height,
                                             .biPlanes = 1,
                                             .biBitCount = 32}};
    void *bits = NULL;
    HBITMAP copy = CreateDIBSection(NULL, &format, DIB_RGB_COLORS, &bits, NULL, 0);
    HDC memory = CreateCompatibleDC(NULL);
    HDC screen = GetDC(NULL); /* Wine lets no other process read a child window's own DC */
    POINT corner = {0, 0};
    ClientToScreen(control(driver, IDC_CANVAS), &corner);
    SelectObject(memory, copy);
    BitBlt(memory, 0, 0, expected->width, expected->height, screen, corner.x, corner.y, SRCCOPY);
    GdiFlush();
    bool is_same = bits != NULL;
    for (int i = 0; is_same && i < expected->width * expected->height; i++)
        is_same = (((const Colour *)bits)[i] & WHITE) == expected->pixels[i];
    ReleaseDC(NULL, screen);
    DeleteDC(memory);
    DeleteObject(copy);
    return is_same;
}

static bool shows_line(Driver *driver, const wchar_t *line)
{
    int count = 0;
    wchar_t **const wide = CommandLineToArgvW(line, &count);
    char words[MOST_ARGUMENTS][3 * MAX_PATH];
    char *arguments[MOST_ARGUMENTS + 1] = {NULL};
    CHECK(driver, count < MOST_ARGUMENTS);
    for (int i = 0; i < count; i++) {
        wide_to_utf8(wide[i], words[i], sizeof words[i]);
        arguments[i] = words[i];
    }
    LocalFree(wide);
    Command call;
    Problem problem;
    CHECK(driver, command_read(count, arguments, &(Syntax){0}, &call, &problem));
    task_reset(&driver->task);
    if (!stage_draw(&driver->stage, &call.settings))
        return false; /* the program has yet to find that this file does not open, and go back */
    const Picture expected = stage_picture(&driver->stage);
    const Pair size = canvas_size(driver);
    return size.x == expected.width && size.y == expected.height &&
           canvas_equals(driver, &expected);
}

bool shows(Driver *driver, const wchar_t *flags)
{
    const Pair size = canvas_size(driver);
    WideText line;
    (void)swprintf(line.chars, TEXT_CAPACITY, L"test --highlight on --language sl --size %dx%d %ls",
                   size.x, size.y, flags);
    return shows_line(driver, line.chars);
}

WideText clipboard_text(void)
{
    WideText text = {L""};
    if (!OpenClipboard(NULL))
        return text;
    HANDLE memory = GetClipboardData(CF_UNICODETEXT);
    if (memory != NULL) {
        lstrcpynW(text.chars, GlobalLock(memory), TEXT_CAPACITY);
        GlobalUnlock(memory);
    }
    CloseClipboard();
    return text;
}

WideText copied_command(const Driver *driver)
{
    SendMessageW(driver->window, WM_COMMAND, IDM_COPY_COMMAND, 0);
    return clipboard_text();
}

WideText in_users_signs(const wchar_t *text)
{
    wchar_t sign[8] = L".";
    GetLocaleInfoEx(LOCALE_NAME_USER_DEFAULT, LOCALE_SDECIMAL, sign, COUNT_OF(sign));
    const wchar_t *const signs = sign[0] == L',' ? L",." : L".,";
    WideText changed = {L""};
    for (size_t i = 0; text[i] != L'\0'; i++) {
        const bool is_sign = (text[i] == L'.' || text[i] == L',') && iswdigit(text[i + 1]);
        changed.chars[i] = is_sign ? signs[text[i] == L','] : text[i];
    }
    return changed;
}

bool shows_copied_command(Driver *driver)
{
    const WideText line = copied_command(driver);
    return line.chars[0] != L'\0' && shows_line(driver, line.chars);
}

bool file_begins_with(const wchar_t *path, const char *text)
{
    const DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE file = CreateFileW(path, GENERIC_READ, sharing, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    char start[TEXT_CAPACITY] = "";
    DWORD count = 0;
    ReadFile(file, start, sizeof start - 1, &count, NULL);
    CloseHandle(file);
    return strncmp(start, text, strlen(text)) == 0;
}

bool controls_keep_apart(const Driver *driver)
{
    RECT client;
    GetClientRect(driver->window, &client);
    MapWindowPoints(driver->window, NULL, (POINT *)&client, 2);
    for (HWND a = GetWindow(driver->window, GW_CHILD); a != NULL; a = GetWindow(a, GW_HWNDNEXT)) {
        RECT own;
        RECT other;
        RECT common;
        if (!IsWindowVisible(a))
            continue;
        GetWindowRect(a, &own);
        if (!IntersectRect(&common, &own, &client) || !EqualRect(&common, &own))
            return false;
        for (HWND b = GetWindow(a, GW_HWNDNEXT); b != NULL; b = GetWindow(b, GW_HWNDNEXT))
            if (IsWindowVisible(b) && GetWindowRect(b, &other) &&
                IntersectRect(&common, &own, &other))
                return false;
    }
    return true;
}
