/* A student's picture of facet numbers, compared with the exact one. docs/homework.md has the
 * assignment. A pixel that a right program could draw either way is not judged: one that is very
 * close to an edge, where two facets are equally near, or where a quad's diagonal decides. */
#ifndef ZBUFFER_HOMEWORK_HOMEWORK_H
#define ZBUFFER_HOMEWORK_HOMEWORK_H

#include "zbuffer/run/judge.h"
#include "zbuffer/stage/viewport.h"

/* Each has its key in the JSON, and a phrase of its own name. */
#define CAUSES(ROW)                                                                                \
    ROW(CAUSE_UPSIDE_DOWN, "upside-down")                                                          \
    ROW(CAUSE_MIRRORED, "mirrored")                                                                \
    ROW(CAUSE_NUMBERED_FROM_ZERO, "numbered-from-zero")                                            \
    ROW(CAUSE_FARTHEST_WINS, "farthest-wins")                                                      \
    ROW(CAUSE_NO_DEPTH_TEST, "no-depth-test")                                                      \
    ROW(CAUSE_SHIFTED, "shifted")                                                                  \
    ROW(CAUSE_CRACKS, "cracks")                                                                    \
    ROW(CAUSE_UNKNOWN, "unknown")
typedef enum { CAUSES(ENUMERATOR) } Cause;

typedef struct {
    uint64_t wrong;
    Cause cause;   /* if any pixel is wrong */
    TextId advice; /* for an unknown cause, or a picture that could not be judged */
    Vec2 shift;    /* of a shifted picture: pixels to the right and down */
} Verdict;

/* Start it zeroed. */
typedef struct {
    Path path;
    int readings; /* as in the settings, when it was read */
    Pair size;
    IndexList numbers;
    ByteList edges; /* for each pixel: how near an edge is, as in edge_mask.h */
    Verdict verdict;
} Homework;

/* Reads the settings' picture, unless it has that already. If it fails, it keeps the one it had. */
bool homework_open(Task *task, Homework *homework, const Settings *settings);
void homework_free(Homework *homework);

static inline uint32_t homework_number(const Homework *homework, int column, int row)
{
    return homework->numbers.items[(size_t)row * (size_t)homework->size.x + (size_t)column];
}

/* Finds the wrong pixels and the verdict. It fails for a picture that is not one of numbers. */
bool homework_judge(Task *task, Homework *homework, Viewport *viewport, const Settings *settings,
                    Judgement *judgement);

const char *cause_key(Cause cause);
Sentence verdict_sentence(const Verdict *verdict);

#endif
