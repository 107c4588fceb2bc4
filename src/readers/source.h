/* A model's file, read in pieces: as bytes, or as lines of words. Memory goes with the longest
 * line. A pipe does not tell its size, so it is read whole at the start. */
#ifndef ZBUFFER_READERS_SOURCE_H
#define ZBUFFER_READERS_SOURCE_H

#include "zbuffer/base/file.h"
#include "zbuffer/readers/model_file.h"

typedef struct {
    Task *task;
    const char *path;
    SystemFile file;
    uint64_t size, bytes_read;
    bool is_pipe, is_exhausted;

    LIST(char) buffer;
    size_t unread; /* where in the buffer */

    uint64_t line; /* from 1; it stays 0 in a binary file */
    char *cursor, *line_end;
    bool line_is_unended;

    ModelNotes notes;
} Source;

typedef struct {
    char *chars; /* lasts until the next line */
    size_t length;
} Word;

bool source_open(Source *source, Task *task, const char *path);
void source_close(Source *source);

/* The next bytes, without taking them. `count` comes back smaller at the file's end. */
const char *source_peek(Source *source, size_t *count);
void source_skip(Source *source, size_t count);

/* False at the end, and also if the task has stopped. A line ends in LF, CRLF or CR. */
bool source_next_line(Source *source);

/* Of no length at the line's end. */
Word source_next_word(Source *source);

/* `keyword` is in lower case; the word may be in either. */
bool word_is(Word word, const char *keyword);

/* A finite number, with a decimal point or comma. */
bool source_number(Source *source, Word word, double *value);

static inline bool source_is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

/* Most coordinates are a few digits with no exponent. Up to 15 digits and their power of ten are
 * exact doubles, so one division rounds just as strtod would, in a fraction of its time. Returns
 * where the number ends, or NULL if it is not of that kind. */
static inline const char *source_short_number(const char *text, double *value)
{
    static const double POWERS[] = {1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                    1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
    const bool is_negative = *text == '-';
    const char *const first = text + is_negative;
    const char *at = first;
    uint64_t digits = 0;
    for (; source_is_digit(*at); at++)
        digits = digits * 10 + (uint64_t)(*at - '0');
    const char *const point = at;
    const char *const fraction = at += *at == '.' || *at == ',';
    for (; source_is_digit(*at); at++)
        digits = digits * 10 + (uint64_t)(*at - '0');
    const size_t count = (size_t)(point - first + (at - fraction));
    if (count == 0 || count >= COUNT_OF(POWERS))
        return NULL;
    *value = (double)(is_negative ? -(int64_t)digits : (int64_t)digits) / POWERS[at - fraction];
    return at;
}

/* Adds a facet, unless it has too few corners or the model has grown past the limits. */
bool source_add_facet(Source *source, Mesh *mesh, const uint32_t *corners, size_t count);

/* These fail the task, naming the file and the present line, and return false. */
bool source_refuse(Source *source, ProblemKind kind, Word detail);
bool source_refuse_numbers(Source *source, ProblemKind kind, double low, double high);

#define NO_WORD ((Word){NULL, 0})

#endif
