/* The context of one piece of work: its threads, its progress, and why it stopped.
 *
 * A function that takes a Task and returns false has either failed, and then `problem` says how,
 * or been cancelled, and then `problem.kind` is PROBLEM_NONE. */
#ifndef ZBUFFER_BASE_TASK_H
#define ZBUFFER_BASE_TASK_H

#include "zbuffer/base/pool.h"
#include "zbuffer/base/problem.h"

#include <stdatomic.h>
#include <stdbool.h>

typedef enum { PHASE_LOADING, PHASE_BUILDING, PHASE_DRAWING, PHASE_WRITING, PHASE_CHECKING } Phase;

typedef struct {
    Pool *pool; /* NULL works on the calling thread alone */
    atomic_bool stopped;
    atomic_bool failed;
    atomic_int phase;
    atomic_int percent;
    atomic_bool counts_files;
    Problem problem;
} Task;

/* Readies the task for new work. */
void task_reset(Task *task);

/* Any thread may call these. Only the first failure is kept. */
void task_cancel(Task *task);
void task_keep_problem(Task *task, const Problem *problem);
void task_report(Task *task, Phase phase, uint64_t done, uint64_t total);
/* For threads, which take their parts in no fixed order. They count them up in `done`. */
void task_report_more(Task *task, Phase phase, atomic_size_t *done, size_t more, size_t total);

/* While many files are gone through, only their count is the progress. A total of 0 ends that. */
void task_report_file(Task *task, Phase phase, uint64_t done, uint64_t total);

static inline bool task_goes_on(const Task *task)
{
    return !atomic_load_explicit(&task->stopped, memory_order_relaxed);
}

/* Returns false, so that `return task_fail(...)` ends the caller. */
static inline bool task_fail(Task *task, const Problem *problem)
{
    task_keep_problem(task, problem);
    return false;
}

/* Zeroed memory, or NULL and a failed task. */
void *task_allocate(Task *task, size_t count, size_t item_size);
void task_out_of_memory(Task *task);

#endif
