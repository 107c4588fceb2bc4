/* What went wrong, as data. The front ends word it from res/problems.inc. */
#ifndef ZBUFFER_BASE_PROBLEM_H
#define ZBUFFER_BASE_PROBLEM_H

#include <stddef.h>
#include <stdint.h>

/* Paths are UTF-8 on every system. */
enum { PATH_CAPACITY = 4096 };

typedef enum {
    PROBLEM_NONE,
    PROBLEM_NO_MEMORY,

    PROBLEM_EMPTY,
    PROBLEM_NOT_A_NUMBER,
    PROBLEM_AMBIGUOUS_NUMBER,
    PROBLEM_NOT_WHOLE,
    PROBLEM_OUT_OF_RANGE,
    PROBLEM_NOT_A_PAIR,
    PROBLEM_UNKNOWN_CHOICE,
    PROBLEM_UNKNOWN_FLAG,
    PROBLEM_MISSING_VALUE,
    PROBLEM_TOO_MANY_FACETS,
    PROBLEM_PIXEL_OUTSIDE,
    PROBLEM_TOO_MANY_FLAGS,
    PROBLEM_TABLE_TOO_LONG,

    PROBLEM_FILE_MISSING,
    PROBLEM_FILE_DENIED,
    PROBLEM_FILE_LOCKED,
    PROBLEM_FILE_IS_FOLDER,
    PROBLEM_FILE_IS_DEVICE,
    PROBLEM_FILES_MIXED,
    PROBLEM_PIPE_TOO_LONG,
    PROBLEM_DISK_FULL,
    PROBLEM_PATH_TOO_LONG,
    PROBLEM_FILE_OTHER,

    PROBLEM_MODEL_EMPTY,
    PROBLEM_MODEL_NO_FACETS,
    PROBLEM_MODEL_OTHER_FORMAT,
    PROBLEM_MODEL_UTF16,
    PROBLEM_MODEL_TOO_LARGE,
    PROBLEM_MODEL_CUT_SHORT,
    PROBLEM_MODEL_CUT_SHORT_BINARY,
    PROBLEM_MODEL_BAD_COUNT,
    PROBLEM_MODEL_BAD_LAYOUT,
    PROBLEM_MODEL_BAD_FACET,
    PROBLEM_MODEL_BAD_NUMBER,
    PROBLEM_MODEL_SHORT_VERTEX,
    PROBLEM_MODEL_SHORT_FACET,
    PROBLEM_MODEL_BAD_INDEX,
    PROBLEM_MODEL_INDEX_OUTSIDE,

    PROBLEM_KIND_COUNT
} ProblemKind;

typedef struct {
    ProblemKind kind;
    const char *setting; /* the key of the setting at fault, or NULL */
    double low, high;    /* what would have been allowed */
    uint64_t line;       /* in the file at `path`, from 1 */
    char detail[256];    /* the offending text, or the system's own words */
    char choices[128];   /* the words that would have been allowed */
    char path[PATH_CAPACITY];
} Problem;

/* Writes `wording` with its blanks filled: %1 `field`, %2 detail, %3 low, %4 high, %5 path,
 * %6 line, %7 choices. */
void problem_describe(const Problem *problem, const char *wording, const char *field,
                      char decimal_sign, char *out, size_t capacity);

#endif
