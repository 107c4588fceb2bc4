/* What went wrong, as data. res/problems.inc lists the kinds, with their words. */
#ifndef ZBUFFER_BASE_PROBLEM_H
#define ZBUFFER_BASE_PROBLEM_H

#include "zbuffer/base/text.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Paths are UTF-8 on every system. */
enum { PATH_CAPACITY = 4096 };

typedef enum {
    PROBLEM_NONE,
#define PROBLEM(kind, slovenian, english) PROBLEM_##kind,
#include "problems.inc"
#undef PROBLEM
    PROBLEM_KIND_COUNT
} ProblemKind;

typedef struct {
    ProblemKind kind;
    const char *setting; /* the key of the setting at fault, or NULL */
    double low, high;    /* what would have been allowed */
    uint64_t line;       /* in the file at `path`, from 1 */
    bool names_line;     /* before its own words, which do not */
    char detail[768];    /* the offending text, or the system's own words */
    const char *choices; /* the words that would have been allowed, or NULL */
    char path[PATH_CAPACITY];
} Problem;

/* Returns false, so that `return problem_refuse(...)` ends the caller. */
static inline bool problem_refuse(ProblemKind kind, const char *detail, Problem *problem)
{
    *problem = (Problem){.kind = kind};
    text_copy(problem->detail, sizeof problem->detail, detail);
    return false;
}

/* And not of the call that named the file. */
static inline bool problem_is_of_file(const Problem *problem)
{
    return problem->path[0] != '\0' && problem->kind != PROBLEM_PATH_TOO_LONG;
}

#endif
