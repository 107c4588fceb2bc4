/* Files that are written whole or not at all: the bytes go to a temporary beside the target,
 * which takes the target's name only when all is well. */
#ifndef ZBUFFER_BASE_FILE_H
#define ZBUFFER_BASE_FILE_H

#include "zbuffer/base/list.h"
#include "zbuffer/base/system.h"

typedef struct {
    Task *task;
    SystemFile file;
    bool is_open, has_temporary;
    ByteList buffer;
    char path[PATH_CAPACITY], temporary[PATH_CAPACITY];
} Output;

/* Whatever this returns, end with output_finish. A zeroed Output may be finished too. */
bool output_begin(Output *output, Task *task, const char *path);

/* A failure stops the task, so a writer need only watch task_goes_on. */
void output_write(Output *output, const void *bytes, size_t count);
void output_text(Output *output, const char *text);

/* If the task has gone on to the end, puts all the files in place; otherwise none. */
bool output_finish(Task *task, Output *outputs, size_t count);

bool path_join(Task *task, char path[PATH_CAPACITY], const char *folder, const char *name);

/* The part after the last separator. */
const char *path_name(const char *path);

/* Makes the last folder of `path` if it is missing. */
bool folder_make(Task *task, const char *path);

/* Fails the task with `problem`, blaming `path`. */
bool file_fail(Task *task, Problem *problem, const char *path);

#endif
