#include "zbuffer/base/file.h"

#include <stdio.h>
#include <string.h>

enum { BUFFER_SIZE = 1 << 18 };

bool file_fail(Task *task, Problem *problem, const char *path)
{
    text_copy(problem->path, sizeof problem->path, path);
    return task_fail(task, problem);
}

/* Beside the target. A long name is cut, since it may have no room for more letters. */
static bool name_beside(const Output *output, const char *ending, char path[PATH_CAPACITY])
{
    enum { NAME_CAPACITY = 64 };
    const char *const name = path_name(output->target);
    char start[NAME_CAPACITY];
    text_copy(start, sizeof start, name);
    const int length = snprintf(path, PATH_CAPACITY, "%.*s%s.%lu.%s", (int)(name - output->target),
                                output->target, start, system_process_id(), ending);
    return length > 0 && length < PATH_CAPACITY;
}

bool output_begin(Output *output, Task *task, const char *path)
{
    *output = (Output){.task = task};
    Problem problem;
    text_copy(output->path, sizeof output->path, path);
    if (!system_follow_links(path, output->target, &problem) ||
        !system_may_replace(output->target, &problem))
        return file_fail(task, &problem, path);
    if (!name_beside(output, "tmp", output->temporary))
        return file_fail(task, &(Problem){.kind = PROBLEM_PATH_TOO_LONG}, path);
    if (!system_create(output->temporary, output->target, &output->file, &problem))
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

static void close_output(Output *output)
{
    Problem problem;
    if (!output->is_open)
        return;
    flush(output);
    LIST_FREE(&output->buffer);
    output->is_open = false;
    if (!system_close(output->file, &problem))
        file_fail(output->task, &problem, output->path);
}

/* Whatever has gone wrong before is the thing to tell, so this tells nothing. */
static void discard(const char *path)
{
    Problem ignored;
    system_remove(path, &ignored);
}

/* While more files are to follow, the earlier contents are kept, so that they can be put back. */
static bool put_in_place(Output *output, bool keeps_earlier, Problem *problem)
{
    if (keeps_earlier && system_exists(output->target)) {
        name_beside(output, "old", output->set_aside); /* as long as the temporary's name */
        if (!system_replace(output->target, output->set_aside, problem)) {
            output->set_aside[0] = '\0';
            return false;
        }
    }
    output->has_temporary = !system_replace(output->temporary, output->target, problem);
    return !output->has_temporary;
}

static bool put_back(const Output *output)
{
    Problem ignored;
    if (output->set_aside[0] != '\0')
        return system_replace(output->set_aside, output->target, &ignored);
    return output->has_temporary || system_remove(output->target, &ignored);
}

static bool put_all_in_place(Task *task, Output *outputs, size_t count)
{
    Problem problem;
    size_t placed = 0;
    while (placed < count && put_in_place(&outputs[placed], placed + 1 < count, &problem))
        placed++;
    for (size_t i = 0; i < count && i <= placed; i++) {
        if (placed < count && !put_back(&outputs[i]))
            return file_fail(task, &(Problem){.kind = PROBLEM_FILES_MIXED},
                             outputs[i].set_aside[0] != '\0' ? outputs[i].set_aside
                                                             : outputs[i].path);
        if (placed == count && outputs[i].set_aside[0] != '\0')
            discard(outputs[i].set_aside);
    }
    return placed == count || file_fail(task, &problem, outputs[placed].path);
}

bool output_finish(Task *task, Output *outputs, size_t count)
{
    for (Output *output = outputs; output < outputs + count; output++)
        close_output(output);
    /* Asking about every file before moving any makes it rare that one must be put back. */
    Problem problem;
    for (Output *output = outputs; output < outputs + count && task_goes_on(task); output++)
        if (!system_may_replace(output->target, &problem) ||
            !system_may_replace(output->temporary, &problem))
            file_fail(task, &problem, output->path);
    const bool is_whole = task_goes_on(task) && put_all_in_place(task, outputs, count);
    for (Output *output = outputs; output < outputs + count; output++)
        if (output->has_temporary)
            discard(output->temporary);
    return is_whole;
}

bool output_check(Task *task, const char *path)
{
    Output output;
    output_begin(&output, task, path);
    close_output(&output);
    if (output.has_temporary)
        discard(output.temporary);
    return task_goes_on(task);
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

void path_resolve(const char *path, char resolved[PATH_CAPACITY])
{
    char whole[PATH_CAPACITY];
    char start[PATH_CAPACITY];
    if (!system_follow_links(path, whole, &(Problem){0}))
        text_copy(whole, sizeof whole, path);
    /* Takes names off the end until the rest is there, and then puts them back. */
    text_copy(start, sizeof start, whole);
    resolved[0] = '\0';
    size_t length = strlen(start);
    while (!system_real_path(length > 0 ? start : ".", resolved) && length > 0) {
        start[length - 1] = '\0';
        length = (size_t)(path_name(start) - start);
        start[length] = '\0';
    }
    for (char *name = whole + length, *end; *name != '\0'; name = end + (*end != '\0')) {
        for (end = name; *end != '\0' && !is_separator(*end);)
            end++;
        Text text = text_in(start, sizeof start);
        text_add_bytes(&text, name, (size_t)(end - name));
        char folder[PATH_CAPACITY];
        text_copy(folder, sizeof folder, resolved);
        if (strcmp(start, "..") == 0 && path_name(resolved) > resolved)
            resolved[path_name(resolved) - resolved - 1] = '\0';
        else if (text.length > 0 && strcmp(start, ".") != 0)
            path_join(&(Task){0}, resolved, folder, start);
    }
}

bool output_check_in(Task *task, const char *folder, const char *name)
{
    char path[PATH_CAPACITY];
    if (!path_join(task, path, folder, system_exists(folder) ? name : ""))
        return false;
    /* A folder can be made where a file of its name could. */
    for (size_t length = strlen(path); length > 1 && is_separator(path[length - 1]);)
        path[--length] = '\0';
    return output_check(task, path);
}

bool folder_make(Task *task, const char *path)
{
    Problem problem;
    return system_make_folder(path, &problem) || file_fail(task, &problem, path);
}
