/* All that the core asks of the operating system. system_posix.c and system_windows.c answer.
 * A function that returns false has filled in `problem`, all but its path. */
#ifndef ZBUFFER_BASE_SYSTEM_H
#define ZBUFFER_BASE_SYSTEM_H

#include "zbuffer/base/problem.h"
#include "zbuffer/base/text.h"

#include <stdbool.h>

/* Milliseconds on a clock that never goes back. */
double system_now_ms(void);
int system_core_count(void);
unsigned long system_process_id(void);

/* Adds one argument of a command line, quoted so that this system's shell takes it as text. */
void system_quote(Text *line, const char *argument);

extern const char SYSTEM_PATH_SEPARATOR;

typedef intptr_t SystemFile;

bool system_open(const char *path, SystemFile *file, uint64_t *size, Problem *problem);
bool system_create(const char *path, SystemFile *file, Problem *problem);

/* `count` is the room on the way in, and the bytes read on the way out: 0 at the file's end. */
bool system_read(SystemFile file, void *bytes, size_t *count, Problem *problem);
bool system_write(SystemFile file, const void *bytes, size_t count, Problem *problem);
bool system_close(SystemFile file, Problem *problem);

/* True if there is nothing at `path`, or a file that may be overwritten now. */
bool system_may_replace(const char *path, Problem *problem);
bool system_replace(const char *from, const char *to, Problem *problem);
void system_remove(const char *path);

/* True also if it is there already. */
bool system_make_folder(const char *path, Problem *problem);

#endif
