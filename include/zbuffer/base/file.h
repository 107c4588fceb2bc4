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
    char path[PATH_CAPACITY];   /* as the user named it */
    char target[PATH_CAPACITY]; /* where that leads, if it is a symbolic link */
    char temporary[PATH_CAPACITY], set_aside[PATH_CAPACITY];
} Output;

/* Whatever this returns, end with output_finish. A zeroed Output may be finished too. */
bool output_begin(Output *output, Task *task, const char *path);

/* A failure stops the task, so a writer need only watch task_goes_on. */
void output_write(Output *output, const void *bytes, size_t count);
void output_text(Output *output, const char *text);

/* If the task has gone on to the end, puts all the files in place; otherwise none. Only
 * PROBLEM_FILES_MIXED says that some were replaced and could not be put back. */
bool output_finish(Task *task, Output *outputs, size_t count);

/* Fails as output_begin would, and writes nothing. It lets long work be refused before it starts.
 */
bool output_check(Task *task, const char *path);

/* The same for a file in a folder that folder_make may have to make first. */
bool output_check_in(Task *task, const char *folder, const char *name);

bool path_join(Task *task, char path[PATH_CAPACITY], const char *folder, const char *name);

/* The part after the last separator. */
const char *path_name(const char *path);

/* One name for all the paths that lead to the same place, even if nothing is there yet. */
void path_resolve(const char *path, char resolved[PATH_CAPACITY]);

/* Makes the last folder of `path` if it is missing. */
bool folder_make(Task *task, const char *path);

/* Fails the task with `problem`, blaming `path`. */
bool file_fail(Task *task, Problem *problem, const char *path);

#endif
