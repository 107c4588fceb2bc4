/* What a check has found, and how that is said. */
#ifndef ZBUFFER_HOMEWORK_VERDICT_H
#define ZBUFFER_HOMEWORK_VERDICT_H

#include "zbuffer/settings/settings.h"

/* Each has its key in the JSON, a name, and advice under its own name in res/homework.inc. */
#define CAUSES(ROW)                                                                                \
    ROW(CAUSE_UPSIDE_DOWN, "upside-down")                                                          \
    ROW(CAUSE_MIRRORED, "mirrored")                                                                \
    ROW(CAUSE_NUMBERED_FROM_ZERO, "numbered-from-zero")                                            \
    ROW(CAUSE_FARTHEST_WINS, "farthest-wins")                                                      \
    ROW(CAUSE_NO_DEPTH_TEST, "no-depth-test")                                                      \
    ROW(CAUSE_SHIFTED, "shifted")                                                                  \
    ROW(CAUSE_CRACKS, "cracks")                                                                    \
    ROW(CAUSE_EMPTY, "empty")                                                                      \
    ROW(CAUSE_ONE_WINDING, "one-winding")                                                          \
    ROW(CAUSE_WRONG_INTERPOLATION, "wrong-interpolation")                                          \
    ROW(CAUSE_COARSE_DEPTH, "coarse-depth")                                                        \
    ROW(CAUSE_ROUNDED_CORNERS, "rounded-corners")                                                  \
    ROW(CAUSE_WRONG_SCALE, "wrong-scale")                                                          \
    ROW(CAUSE_FIRST_TRIANGLE_ONLY, "first-triangle-only")                                          \
    ROW(CAUSE_UNKNOWN, "unknown")
typedef enum { CAUSES(ENUMERATOR) } Cause;
typedef unsigned CauseSet; /* a bit for each */

/* Why a picture could not be judged: a Problem, without the room for a path. */
typedef struct {
    ProblemKind kind;
    double low, high;
    char detail[96];
} Refusal;

/* The wrong pixels, as they are seen. */
typedef struct {
    uint64_t missing, extra; /* empty where a facet should be, and the other way round */
    Box box;                 /* around them all */
} Sighting;

typedef struct {
    Refusal refusal; /* unless its kind is PROBLEM_NONE, the rest is of no use */
    Pair size;
    uint64_t wrong, judged;
    Sighting seen;
    Cause cause, also; /* if any pixel is wrong. CAUSE_UNKNOWN stands for none */
    CauseSet alike;    /* other mistakes that would give the same picture */
    CauseSet untested; /* if none is wrong */
    Vec2 shift;        /* of a shifted picture: pixels to the right and down */
    bool is_parallel;
} Verdict;

typedef enum { GRADE_RIGHT, GRADE_WRONG, GRADE_UNREADABLE } Grade;

static inline Grade verdict_grade(const Verdict *verdict)
{
    if (verdict->refusal.kind != PROBLEM_NONE)
        return GRADE_UNREADABLE;
    return verdict->wrong > 0 ? GRADE_WRONG : GRADE_RIGHT;
}

const char *cause_key(Cause cause);
TextId cause_name(Cause cause);

Refusal refusal_of(const Problem *problem);
Problem verdict_problem(const Verdict *verdict, const char *path);
/* All that the student is told. Only a refusal names the file. */
Phrase verdict_message(const Verdict *verdict, const char *path, Locale locale);

#endif
