/* For hidden lines. No line depends on another, so threads cut them in batches, which are then kept
 * in order. */
#include "route.h"

enum { LINES_PER_BATCH = 64 };

static void cut_batch(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Run *const run = context;
    Cuts *const batch = &room_of(run)->batches[first / LINES_PER_BATCH];
    Cuts cuts = *batch; /* a copy, so that two threads do not write to one cache line */
    cuts_clear(&cuts);
    for (size_t i = first; i < end && task_goes_on(run->task); i++)
        if (hidden_line_cut(run, run->step + (uint32_t)i, &cuts))
            cuts_collect(run, &cuts); /* a failure stops the task */
    *batch = cuts;
}

/* The last line is left to a plain step, for the report. */
bool advance_batches(Run *run, uint32_t target)
{
    while (run->step < target - 1) {
        const uint32_t count =
            (uint32_t)int_min((int)(target - 1 - run->step), BATCH_COUNT * LINES_PER_BATCH);
        task_report(run->task, PHASE_DRAWING, run->step, target);
        pool_run_slices(run->task->pool, count, LINES_PER_BATCH, cut_batch, run);
        for (uint32_t batch = 0; batch * LINES_PER_BATCH < count; batch++)
            if (!cuts_hand_over(run, &room_of(run)->batches[batch]))
                return false;
        run->step += count;
    }
    return true;
}
