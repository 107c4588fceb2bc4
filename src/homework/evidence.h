/* What the parts of the check work on, and what each of them finds. */
#ifndef ZBUFFER_HOMEWORK_EVIDENCE_H
#define ZBUFFER_HOMEWORK_EVIDENCE_H

#include "zbuffer/homework/homework.h"

typedef struct {
    Task *task;
    const Homework *homework;
    const Settings *settings;
    const Screen *screen;
    const Framebuffer *truth;
    ByteList edges; /* for each pixel: how near an edge is, as in edge_mask.h */
    const Judgement *judgement;
} Evidence;

/* judging.c. A pixel that a right program could draw so is not wrong: one that is very close to an
 * edge, where two facets are equally near, or where a quad's diagonal decides. `last` has the two
 * triangles that were met last, and starts zeroed. */
bool number_is_wrong(const Evidence *evidence, uint32_t number, int column, int row,
                     Triangle last[2]);

/* colours.c. These tell of a picture whose colours are not numbers, or else give PROBLEM_NONE. */
Refusal colours_refusal(const Evidence *evidence);
Refusal smoothing_refusal(const Evidence *evidence);

/* diagnosis.c and untested.c fill in their parts of the verdict. */
bool diagnose(const Evidence *evidence, Verdict *verdict);
bool find_untested(const Evidence *evidence, Verdict *verdict);

#endif
