#include "pickers.h"

#include "zbuffer/base/wide.h"

#include <commdlg.h>
#include <shlobj.h>

/* Any path of this many UTF-16 units fits in PATH_CAPACITY bytes. */
enum { WIDE_PATH_CAPACITY = PATH_CAPACITY / 3 };

static WidePhrase filter_of(const App *app, TextId id)
{
    WidePhrase filter = wide_phrase(app->tongue, id);
    for (wchar_t *bar = filter.chars; (bar = wcschr(bar, L'|')) != NULL;)
        *bar++ = L'\0';
    return filter;
}

bool pick_file_to_save(const App *app, TextId filter, const char *extension,
                       char path[PATH_CAPACITY])
{
    const WidePhrase filters = filter_of(app, filter);
    const WidePhrase default_extension = wide_of(extension);
    wchar_t chosen[WIDE_PATH_CAPACITY] = L"";
    OPENFILENAMEW request = {.lStructSize = sizeof request,
                             .hwndOwner = app->window,
                             .lpstrFilter = filters.chars,
                             .lpstrFile = chosen,
                             .nMaxFile = COUNT_OF(chosen),
                             .lpstrDefExt = default_extension.chars,
                             .Flags = OFN_OVERWRITEPROMPT | OFN_PATHMUSTEXIST | OFN_NOCHANGEDIR |
                                      OFN_HIDEREADONLY};
    return GetSaveFileNameW(&request) && wide_to_utf8(chosen, path, PATH_CAPACITY);
}

bool pick_folder(const App *app, TextId prompt, char path[PATH_CAPACITY])
{
    const WidePhrase title = wide_phrase(app->tongue, prompt);
    BROWSEINFOW request = {.hwndOwner = app->window,
                           .lpszTitle = title.chars,
                           .ulFlags = BIF_RETURNONLYFSDIRS | BIF_USENEWUI};
    PIDLIST_ABSOLUTE folder = SHBrowseForFolderW(&request);
    wchar_t chosen[WIDE_PATH_CAPACITY] = L"";
    const bool is_chosen =
        folder != NULL && SHGetPathFromIDListEx(folder, chosen, COUNT_OF(chosen), GPFIDL_DEFAULT);
    CoTaskMemFree(folder);
    return is_chosen && wide_to_utf8(chosen, path, PATH_CAPACITY);
}
