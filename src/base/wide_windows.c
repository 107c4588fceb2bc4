#include "zbuffer/base/wide.h"

#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include <shellapi.h>

bool wide_from_utf8(const char *text, wchar_t *out, size_t capacity)
{
    const bool fits = MultiByteToWideChar(CP_UTF8, 0, text, -1, out, (int)capacity) > 0;
    if (!fits)
        out[0] = L'\0';
    return fits;
}

bool wide_to_utf8(const wchar_t *text, char *out, size_t capacity)
{
    const bool fits = WideCharToMultiByte(CP_UTF8, 0, text, -1, out, (int)capacity, NULL, NULL) > 0;
    if (!fits)
        out[0] = '\0';
    return fits;
}

char **wide_arguments(int *count)
{
    const wchar_t *const line = GetCommandLineW();
    wchar_t **const wide = CommandLineToArgvW(line, count);
    if (wide == NULL)
        return NULL;
    size_t room = 0;
    for (int i = 0; i < *count; i++)
        room += 3 * wcslen(wide[i]) + 1; /* a UTF-16 unit takes at most three bytes */
    char **const arguments = calloc(1, ((size_t)*count + 1) * sizeof(char *) + room);
    if (arguments != NULL) {
        char *next = (char *)(arguments + *count + 1);
        for (int i = 0; i < *count; i++) {
            arguments[i] = next;
            wide_to_utf8(wide[i], next, 3 * wcslen(wide[i]) + 1);
            next += strlen(next) + 1;
        }
    }
    LocalFree(wide);
    return arguments;
}
