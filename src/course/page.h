/* One page of a handout or of its answers, as HTML. */
#ifndef ZBUFFER_COURSE_PAGE_H
#define ZBUFFER_COURSE_PAGE_H

#include "zbuffer/base/file.h"
#include "zbuffer/course/handout.h"
#include "zbuffer/stage/stats.h"

typedef struct {
    uint32_t facet;
    Vec3 place; /* column, row and depth */
} Corner;

/* All that a page says besides its figure, so that it can be repeated without being drawn again. */
typedef struct {
    const HandoutTask *task;
    Settings settings; /* as it was drawn */
    Stats stats;
    bool has_own_words, is_answer;
    int copy;   /* or 0 */
    int figure; /* its number in the file; 0 until it has been drawn */
    Corner corners[MOST_TASK_CORNERS];
    int corner_count; /* 0 unless it is a task on the grid */
} Page;

void page_begin_file(Output *output, const Handout *handout, bool is_answer);
void page_end_file(Output *output);

/* The figure goes between these two. */
void page_begin(Output *output, const Page *page);
void page_end(Output *output, const Page *page);

#endif
