/* Between the core's UTF-8 and Windows' UTF-16. Windows only. */
#ifndef ZBUFFER_BASE_WIDE_H
#define ZBUFFER_BASE_WIDE_H

#include <stdbool.h>
#include <stddef.h>

/* Text that does not fit gives false and an empty string. */
bool wide_from_utf8(const char *text, wchar_t *out, size_t capacity);
bool wide_to_utf8(const wchar_t *text, char *out, size_t capacity);

/* This process's arguments in UTF-8, in one block for free(); NULL if memory ran out. */
char **wide_arguments(int *count);

#endif
