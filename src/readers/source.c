#include "source.h"

#include <string.h>

enum { PIECE_SIZE = 1 << 18, LONGEST_QUOTE = 40, MOST_PIPED_BYTES = 2000000000 };

void source_close(Source *source)
{
    Problem ignored; /* nothing that was only read can be lost */
    system_close(source->file, &ignored);
    LIST_FREE(&source->buffer);
}

/* Moves the unread bytes to the front, and reads more after them. One byte is kept spare. */
static bool read_more(Source *source)
{
    if (source->is_exhausted || !task_goes_on(source->task))
        return false;
    const size_t kept = source->buffer.count - source->unread;
    if (!LIST_RESERVE(source->task, &source->buffer, kept + PIECE_SIZE + 1))
        return false;
    if (source->unread > 0)
        memmove(source->buffer.items, source->buffer.items + source->unread, kept);
    source->unread = 0;
    source->buffer.count = kept;

    size_t count = PIECE_SIZE;
    Problem problem;
    if (!system_read(source->file, source->buffer.items + kept, &count, &problem))
        return file_fail(source->task, &problem, source->path);
    source->buffer.count += count;
    source->buffer.items[source->buffer.count] = '\0';
    source->bytes_read += count;
    source->is_exhausted = count == 0;
    task_report(source->task, PHASE_LOADING, source->bytes_read, source->size + 1);
    return count > 0;
}

static bool drain_pipe(Source *source)
{
    source->size = MOST_PIPED_BYTES; /* for the progress */
    while (source->bytes_read <= MOST_PIPED_BYTES && read_more(source))
        continue;
    source->size = source->bytes_read;
    return source->is_exhausted ||
           source_refuse_numbers(source, PROBLEM_PIPE_TOO_LONG, MOST_PIPED_BYTES, 0);
}

bool source_open(Source *source, Task *task, const char *path)
{
    *source = (Source){.task = task, .path = path};
    task_report(task, PHASE_LOADING, 0, 1);
    Problem problem;
    if (!system_open(path, &source->file, &source->size, &problem))
        return file_fail(task, &problem, path);
    source->is_pipe = source->size == SYSTEM_SIZE_OF_PIPE;
    if (!source->is_pipe || drain_pipe(source))
        return true;
    source_close(source);
    return false;
}

const char *source_peek(Source *source, size_t *count)
{
    while (source->buffer.count - source->unread < *count)
        if (!read_more(source))
            *count = source->buffer.count - source->unread;
    return *count > 0 ? source->buffer.items + source->unread : "";
}

void source_skip(Source *source, size_t count)
{
    source->unread += count;
}

/* The line's length, and in `with_ending` that with its ending. */
static size_t measure_line(Source *source, size_t *with_ending)
{
    for (size_t length = 0;;) {
        size_t count = length + 2; /* a CR needs the byte after it */
        const char *const start = source_peek(source, &count);
        const size_t buffered = source->buffer.count - source->unread;
        const bool is_last = count < length + 2;
        while (length < buffered && start[length] != '\n' && start[length] != '\r')
            length++;
        if (length + 2 <= buffered || is_last) {
            const bool is_pair =
                length + 2 <= buffered && start[length] == '\r' && start[length + 1] == '\n';
            *with_ending = length + (length < buffered) + is_pair;
            return length;
        }
    }
}

bool source_next_line(Source *source)
{
    size_t with_ending = 0;
    const size_t length = measure_line(source, &with_ending);
    if (with_ending == 0 || !task_goes_on(source->task)) {
        source->cursor = source->line_end = NULL;
        return false;
    }
    source->cursor = source->buffer.items + source->unread;
    source->line_end = source->cursor + length;
    source->unread += with_ending;
    source->line++;
    source->line_is_unended = with_ending == length;
    return true;
}

/* Besides spaces and tabs: padding, DOS's end-of-file mark, UTF-8's no-break space and its byte
 * order mark. The line's ending, or the buffer's terminator, stops a look ahead. */
static size_t width_of_space(const char *at)
{
    if (*at > ' ' && *at <= '~')
        return 0;
    if (*at == ' ' || *at == '\t' || *at == '\f' || *at == '\x1A' || *at == '\0')
        return 1;
    if (strncmp(at, u8"\u00A0", 2) == 0)
        return 2;
    return strncmp(at, u8"\uFEFF", 3) == 0 ? 3 : 0;
}

Word source_next_word(Source *source)
{
    char *at = source->cursor;
    for (size_t width; at != source->line_end && (width = width_of_space(at)) > 0;)
        at += width;
    char *const start = at;
    while (at != source->line_end && width_of_space(at) == 0)
        at++;
    source->cursor = at;
    return (Word){start, (size_t)(at - start)};
}

bool word_is(Word word, const char *keyword)
{
    size_t i = 0;
    while (i < word.length && keyword[i] != '\0' && (word.chars[i] | 0x20) == keyword[i])
        i++;
    return i == word.length && keyword[i] == '\0';
}

bool source_number(Source *source, Word word, double *value)
{
    if (word.length == 0)
        return source_refuse(source, PROBLEM_MODEL_SHORT_VERTEX, NO_WORD);
    if (source_short_number(word.chars, value) == word.chars + word.length)
        return true;
    char *const comma = memchr(word.chars, ',', word.length);
    if (comma != NULL)
        *comma = '.';
    char *end = NULL;
    *value = strtod(word.chars, &end);
    if (comma != NULL)
        *comma = ',';
    return (end == word.chars + word.length && real_is_finite(*value)) ||
           source_refuse(source, PROBLEM_MODEL_BAD_NUMBER, word);
}

bool source_add_facet(Source *source, Mesh *mesh, const uint32_t *corners, size_t count)
{
    if (count < 3)
        return source_refuse(source, PROBLEM_MODEL_SHORT_FACET, NO_WORD);
    if (mesh_facet_count(mesh) == MESH_MAX_FACETS || mesh->corners.count + count > MESH_MAX_CORNERS)
        return source_refuse_numbers(source, PROBLEM_MODEL_TOO_LARGE, MESH_MAX_FACETS,
                                     MESH_MAX_CORNERS);
    return mesh_add_facet(source->task, mesh, corners, count);
}

/* Once the task has stopped the file only seems to end, and that is no fault of the file. */
static bool refuse(Source *source, Problem *problem)
{
    problem->line = source->line;
    return task_goes_on(source->task) && file_fail(source->task, problem, source->path);
}

bool source_refuse(Source *source, ProblemKind kind, Word detail)
{
    /* The file's encoding is unknown, and a control character could upset a terminal. */
    Problem problem = {.kind = kind};
    for (size_t i = 0; i < detail.length && i < LONGEST_QUOTE; i++)
        problem.detail[i] =
            (char)(detail.chars[i] >= ' ' && detail.chars[i] <= '~' ? detail.chars[i] : '?');
    return refuse(source, &problem);
}

bool source_refuse_numbers(Source *source, ProblemKind kind, double low, double high)
{
    return refuse(source, &(Problem){.kind = kind, .low = low, .high = high});
}
