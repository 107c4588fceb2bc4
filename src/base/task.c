#include "zbuffer/base/task.h"

#include "zbuffer/base/system.h"

#include <stdlib.h>

void task_reset(Task *task)
{
    task->problem.kind = PROBLEM_NONE;
    atomic_store(&task->stopped, false);
    atomic_store(&task->failed, false);
    task_report(task, PHASE_DRAWING, 0, 1);
}

void task_cancel(Task *task)
{
    atomic_store(&task->stopped, true);
}

void task_keep_problem(Task *task, const Problem *problem)
{
    if (!atomic_exchange(&task->failed, true))
        task->problem = *problem;
    task_cancel(task);
}

void task_report(Task *task, Phase phase, uint64_t done, uint64_t total)
{
    if (atomic_load_explicit(&task->counts_files, memory_order_relaxed))
        return;
    const int percent = total == 0 ? 0 : (int)(100.0 * (double)done / (double)total);
    atomic_store_explicit(&task->phase, (int)phase, memory_order_relaxed);
    atomic_store_explicit(&task->percent, percent, memory_order_relaxed);
}

void task_report_more(Task *task, Phase phase, atomic_size_t *done, size_t more, size_t total)
{
    task_report(task, phase, atomic_fetch_add(done, more) + more, total);
}

void task_report_file(Task *task, Phase phase, uint64_t done, uint64_t total)
{
    atomic_store(&task->counts_files, false);
    task_report(task, phase, done, total);
    atomic_store(&task->counts_files, total > 0);
}

void task_out_of_memory(Task *task)
{
    task_keep_problem(task, &(Problem){.kind = PROBLEM_NO_MEMORY});
}

void *task_allocate(Task *task, size_t count, size_t item_size)
{
    void *const memory = calloc(count > 0 ? count : 1, item_size);
    if (memory == NULL)
        task_out_of_memory(task);
    else
        system_expect_filling(memory, count * item_size);
    return memory;
}
