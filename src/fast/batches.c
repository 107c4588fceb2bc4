#include "batches.h"

enum { LINES_PER_BATCH = 256 };

typedef struct {
    const Run *run;
    Batches *batches;
    CutLine *cut_line;
} Batching;

static void cut_batch(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    const Batching *const job = context;
    const Run *const run = job->run;
    Cuts *const batch = &job->batches->of[first / LINES_PER_BATCH];
    Cuts cuts = *batch; /* a copy, so that two threads do not write to one cache line */
    cuts_clear(&cuts);
    for (size_t i = first; i < end && task_goes_on(run->task); i++)
        if (job->cut_line(run, run->step + (uint32_t)i, &cuts))
            cuts_collect(run, &cuts); /* a failure stops the task */
    *batch = cuts;
}

/* The last line is left to a plain step, for the report. */
bool batches_cut(Run *run, Batches *batches, CutLine *cut_line, uint32_t target)
{
    while (run->step < target - 1) {
        const uint32_t count =
            (uint32_t)int_min((int)(target - 1 - run->step), BATCH_COUNT * LINES_PER_BATCH);
        task_report(run->task, PHASE_DRAWING, run->step, target);
        pool_run_slices(run->task->pool, count, LINES_PER_BATCH, cut_batch,
                        &(Batching){run, batches, cut_line});
        for (uint32_t batch = 0; batch * LINES_PER_BATCH < count; batch++)
            if (!cuts_hand_over(run, &batches->of[batch]))
                return false;
        run->step += count;
    }
    return true;
}

void batches_free(Batches *batches)
{
    for (size_t batch = 0; batch < BATCH_COUNT; batch++)
        cuts_free(&batches->of[batch]);
}
