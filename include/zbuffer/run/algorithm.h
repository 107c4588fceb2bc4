/* A method's few lines, as a course would write them, and how often its last step ran each. */
#ifndef ZBUFFER_RUN_ALGORITHM_H
#define ZBUFFER_RUN_ALGORITHM_H

#include "zbuffer/words/words.h"

enum { ALGORITHM_LINES = 10, WORKING_LINES = 9 };

typedef struct {
    TextId text;
    int indent;
    uint64_t times;
} AlgorithmLine;

typedef struct {
    AlgorithmLine lines[ALGORITHM_LINES];
    int line_count;
    Sentence working[WORKING_LINES]; /* the step's arithmetic, with its real numbers */
    int working_count;
} Algorithm;

static inline void algorithm_add(Algorithm *algorithm, int indent, TextId text, uint64_t times)
{
    if (algorithm->line_count < ALGORITHM_LINES)
        algorithm->lines[algorithm->line_count++] = (AlgorithmLine){text, indent, times};
}

#endif
