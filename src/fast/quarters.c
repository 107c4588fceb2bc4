/* The fast route for Warnock's method. After the first split, the quarters have nothing more to do
 * with each other, so threads take one each, with the plain steps. */
#include "methods/warnock/warnock.h"

#include "route.h"

enum { QUARTERS = 4 };

typedef struct {
    Run *runs;
    atomic_size_t done;
} Quartering;

static void finish_quarter(void *context, size_t index, int thread)
{
    (void)thread;
    Quartering *const job = context;
    Run *const shared = &job->runs[index];
    Run own = *shared; /* copies, so that two threads do not write to one cache line */
    Warnock state = *(Warnock *)shared->state;
    own.state = &state;
    while (state.pending.count > 0 && own.method->step(&own) && task_goes_on(own.task))
        own.step++;
    task_report_more(own.task, PHASE_DRAWING, &job->done, 1, QUARTERS);
    own.state = shared->state;
    *(Warnock *)own.state = state;
    *shared = own;
}

/* It borrows the triangles, and must give them back. */
static bool hand_over(Run *run, Pending quarter, Warnock *helper)
{
    const Warnock *const warnock = run->state;
    Candidates borrowed = warnock->candidates;
    borrowed.lists = helper->candidates.lists;
    helper->candidates = borrowed;
    helper->pending.count = helper->splits.count = 0;
    return LIST_PUSH(run->task, &helper->pending, quarter);
}

/* It takes only a whole run, and leaves anything less to plain steps. */
bool advance_quarters(Run *run, uint32_t target)
{
    Warnock *const warnock = run->state;
    if (run->step > 0 || target < run->step_count)
        return true;
    framebuffer_clear(&run->framebuffer, run->window);
    if (!room_make_states(run, QUARTERS - 1) || !run->method->step(run))
        return false;
    run->step = 1;

    /* The run's own state keeps the quarter that comes last, for the report. */
    const size_t count = warnock->pending.count;
    Run quarters[QUARTERS];
    bool going = true;
    for (size_t i = 0; i < count; i++) {
        quarters[i] = *run;
        quarters[i].counts = (Counts){{0}};
        quarters[i].step = 0;
        quarters[i].state = i == 0 ? warnock : room_of(run)->states.items[i - 1];
        going = going && (i == 0 || hand_over(run, warnock->pending.items[i], quarters[i].state));
    }
    warnock->pending.count = count > 0;
    if (going)
        pool_run(run->task->pool, count, finish_quarter, &(Quartering){.runs = quarters});
    for (size_t i = 0; i < count; i++) {
        Warnock *const helper = quarters[i].state;
        for (int which = 0; which < MAX_COUNTS; which++)
            run->counts.of[which] += quarters[i].counts.of[which];
        run->step += quarters[i].step;
        if (i > 0) {
            helper->candidates = (Candidates){.lists = helper->candidates.lists};
            going = going && LIST_APPEND(run->task, &warnock->splits, &helper->splits);
        }
    }
    run->step_count = run->step;
    return going;
}
