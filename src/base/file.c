#include "zbuffer/base/file.h"

#include <stdio.h>
#include <string.h>

enum { BUFFER_SIZE = 1 << 18 };

bool file_fail(Task *task, Problem *problem, const char *path)
{
    text_copy(problem->path, sizeof problem->path, path);
    return task_fail(task, problem);
}

bool output_begin(Output *output, Task *task, const char *path)
{
    *output = (Output){.task = task};
    Problem problem = {.kind = PROBLEM_PATH_TOO_LONG};
    const int length = snprintf(output->temporary, sizeof output->temporary, "%s.%lu.tmp", path,
                                system_process_id());
    if (length < 0 || length >= PATH_CAPACITY)
        return file_fail(task, &problem, path);
    text_copy(output->path, sizeof output->path, path);
    if (!system_may_replace(path, &problem) ||
        !system_create(output->temporary, &output->file, &problem))
        return file_fail(task, &problem, path);
    output->is_open = output->has_temporary = true;
    return LIST_RESERVE(task, &output->buffer, BUFFER_SIZE);
}

static void write_through(Output *output, const void *bytes, size_t count)
{
    Problem problem;
    if (task_goes_on(output->task) && !system_write(output->file, bytes, count, &problem))
        file_fail(output->task, &problem, output->path);
}

static void flush(Output *output)
{
    write_through(output, output->buffer.items, output->buffer.count);
    output->buffer.count = 0;
}

void output_write(Output *output, const void *bytes, size_t count)
{
    ByteList *const buffer = &output->buffer;
    if (buffer->count + count > buffer->capacity)
        flush(output);
    if (count > buffer->capacity) {
        write_through(output, bytes, count);
    } else if (count > 0) {
        memcpy(buffer->items + buffer->count, bytes, count);
        buffer->count += count;
    }
}

void output_text(Output *output, const char *text)
{
    output_write(output, text, strlen(text));
}

bool output_finish(Task *task, Output *outputs, size_t count)
{
    Problem problem;
    for (Output *output = outputs; output < outputs + count; output++) {
        if (!output->is_open)
            continue;
        flush(output);
        LIST_FREE(&output->buffer);
        output->is_open = false;
        /* Asking about every target before replacing any keeps a set of files in step. */
        if (!system_close(output->file, &problem) || !system_may_replace(output->path, &problem))
            file_fail(task, &problem, output->path);
    }
    bool whole = task_goes_on(task);
    for (Output *output = outputs; output < outputs + count; output++) {
        if (whole && !system_replace(output->temporary, output->path, &problem))
            whole = file_fail(task, &problem, output->path);
        if (!whole && output->has_temporary)
            system_remove(output->temporary);
    }
    return whole;
}

static bool is_separator(char letter)
{
    return letter == '/' || letter == SYSTEM_PATH_SEPARATOR;
}

bool path_join(Task *task, char path[PATH_CAPACITY], const char *folder, const char *name)
{
    Text text = text_in(path, PATH_CAPACITY);
    text_add(&text, folder);
    if (text.length > 0 && !is_separator(path[text.length - 1]))
        text_add_bytes(&text, &SYSTEM_PATH_SEPARATOR, 1);
    text_add(&text, name);
    return !text.cut || file_fail(task, &(Problem){.kind = PROBLEM_PATH_TOO_LONG}, folder);
}

const char *path_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !is_separator(name[-1]))
        name--;
    return name;
}

bool folder_make(Task *task, const char *path)
{
    Problem problem;
    return system_make_folder(path, &problem) || file_fail(task, &problem, path);
}
