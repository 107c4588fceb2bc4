/* Windows' own dialogs for choosing files and folders. Each gives false, and leaves `path` as it
 * was, if the user cancels. A filter text is "Name|*.ext|", once or more. */
#ifndef ZBUFFER_DIALOG_KIT_PICKERS_H
#define ZBUFFER_DIALOG_KIT_PICKERS_H

#include "texts.h"

bool pick_file_to_open(HWND owner, const char *filter, char path[PATH_CAPACITY]);

/* `path` comes in as the name to offer. */
bool pick_file_to_save(HWND owner, const char *filter, const wchar_t *extension,
                       char path[PATH_CAPACITY]);
/* The same, but a file that is there is no cause for a warning. */
bool pick_file_to_add_to(HWND owner, const char *prompt, const char *filter,
                         const wchar_t *extension, char path[PATH_CAPACITY]);
bool pick_folder(HWND owner, const char *prompt, char path[PATH_CAPACITY]);

#endif
