#define COBJMACROS
#include "pickers.h"

#include "zbuffer/base/list.h"
#include "zbuffer/base/wide.h"

#include <commdlg.h>
#include <shobjidl.h>

/* Any path of this many UTF-16 units fits in PATH_CAPACITY bytes. */
enum { WIDE_PATH_CAPACITY = PATH_CAPACITY / 3 };

static WidePhrase filter_of(const char *text)
{
    WidePhrase filter = wide_of(text);
    for (wchar_t *bar = filter.chars; (bar = wcschr(bar, L'|')) != NULL;)
        *bar++ = L'\0';
    return filter;
}

/* With no extension it asks for a file to open. */
static bool pick_file(HWND owner, const char *filter, const wchar_t *extension, DWORD flags,
                      const wchar_t *title, char path[PATH_CAPACITY])
{
    const WidePhrase filters = filter_of(filter);
    wchar_t chosen[WIDE_PATH_CAPACITY] = L"";
    if (extension != NULL)
        wide_from_utf8(path, chosen, COUNT_OF(chosen));
    OPENFILENAMEW request = {.lStructSize = sizeof request,
                             .hwndOwner = owner,
                             .lpstrFilter = filters.chars,
                             .lpstrFile = chosen,
                             .nMaxFile = COUNT_OF(chosen),
                             .lpstrTitle = title,
                             .lpstrDefExt = extension,
                             .Flags =
                                 OFN_PATHMUSTEXIST | OFN_NOCHANGEDIR | OFN_HIDEREADONLY | flags};
    return (extension == NULL ? GetOpenFileNameW(&request) : GetSaveFileNameW(&request)) &&
           wide_to_utf8(chosen, path, PATH_CAPACITY);
}

bool pick_file_to_open(HWND owner, const char *filter, char path[PATH_CAPACITY])
{
    return pick_file(owner, filter, NULL, OFN_FILEMUSTEXIST, NULL, path);
}

bool pick_file_to_save(HWND owner, const char *filter, const wchar_t *extension,
                       char path[PATH_CAPACITY])
{
    return pick_file(owner, filter, extension, OFN_OVERWRITEPROMPT, NULL, path);
}

bool pick_file_to_add_to(HWND owner, const char *prompt, const char *filter,
                         const wchar_t *extension, char path[PATH_CAPACITY])
{
    return pick_file(owner, filter, extension, 0, wide_of(prompt).chars, path);
}

bool pick_folder(HWND owner, const char *prompt, char path[PATH_CAPACITY])
{
    IFileDialog *dialog = NULL;
    if (FAILED(CoCreateInstance(&CLSID_FileOpenDialog, NULL, CLSCTX_INPROC_SERVER, &IID_IFileDialog,
                                (void **)&dialog)))
        return false;
    IFileDialog_SetTitle(dialog, wide_of(prompt).chars);
    IFileDialog_SetOptions(dialog, FOS_PICKFOLDERS | FOS_FORCEFILESYSTEM | FOS_PATHMUSTEXIST |
                                       FOS_NOCHANGEDIR);
    IShellItem *folder = NULL;
    wchar_t *name = NULL;
    char chosen[PATH_CAPACITY];
    const bool is_chosen = SUCCEEDED(IFileDialog_Show(dialog, owner)) &&
                           SUCCEEDED(IFileDialog_GetResult(dialog, &folder)) &&
                           SUCCEEDED(IShellItem_GetDisplayName(folder, SIGDN_FILESYSPATH, &name)) &&
                           wide_to_utf8(name, chosen, sizeof chosen);
    CoTaskMemFree(name);
    if (folder != NULL)
        IShellItem_Release(folder);
    IFileDialog_Release(dialog);
    return is_chosen && text_copy(path, PATH_CAPACITY, chosen);
}
