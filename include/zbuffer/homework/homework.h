/* A student's picture of facet numbers, compared with the exact one. docs/homework.md has the
 * assignment. */
#ifndef ZBUFFER_HOMEWORK_HOMEWORK_H
#define ZBUFFER_HOMEWORK_HOMEWORK_H

#include "zbuffer/drawing/picture.h"
#include "zbuffer/homework/verdict.h"
#include "zbuffer/run/judge.h"

/* Start it zeroed. */
typedef struct {
    Path path;
    int readings; /* as in the settings, when it was read */
    Refusal unread;
    Pair size; /* 0 by 0 if it could not be read */
    IndexList numbers;
    Verdict verdict;
} Homework;

/* Reads the settings' picture, unless it has that already. A file that cannot be read is no failure
 * of the task: the verdict will tell of it. */
bool homework_open(Task *task, Homework *homework, const Settings *settings);
void homework_free(Homework *homework);

static inline uint32_t homework_number(const Homework *homework, int column, int row)
{
    return box_holds((Box){0, 0, homework->size.x, homework->size.y}, column, row)
               ? homework->numbers.items[(size_t)row * (size_t)homework->size.x + (size_t)column]
               : NO_FACET;
}

/* The picture itself looks black. This gives each number a colour of its own, at a size for the
 * side of the window. */
bool homework_paint(Task *task, const Homework *homework, Pixels *pixels, Pair *size);

/* Finds the wrong pixels and the verdict. `exact` is a run of the picture's size, and the truth has
 * every pixel of it. */
bool homework_judge(Homework *homework, const Run *exact, const Framebuffer *truth,
                    Judgement *judgement);

#endif
