/* Threads share out the picture in bands of rows, and take the method's own steps in each. */
#include "route.h"

/* Each band looks at the chunks that reach it, so it should be taller than they are. */
static int rows_in_band(const Screen *screen, int threads)
{
    enum { FEWEST_ROWS = 48 };
    const int height = screen->area.bottom - screen->area.top;
    double rows = 0;
    for (size_t i = 0; i < screen->chunk_rows.count; i++)
        rows += screen->chunk_rows.items[i].bottom - screen->chunk_rows.items[i].top;
    const double thinnest =
        real_max(FEWEST_ROWS, 2 * rows / real_max(100, (double)screen->chunk_rows.count));
    return height / (threads * int_max(1, (int)(height / thinnest) / threads)) + 1;
}

typedef struct {
    const Run *run;
    Box rows;
    int band_rows;
    BandWork *work;
    uint32_t target;
    size_t band_count;
    atomic_size_t bands_done;
    Counts counts[POOL_MAX_THREADS];
} Sharing;

static void work_on_band(void *context, size_t index, int thread)
{
    Sharing *const job = context;
    Run band = *job->run;
    const int top = job->rows.top + (int)index * job->band_rows;
    band.window.top = top;
    band.window.bottom = int_min(job->rows.bottom, top + job->band_rows);
    band.counts = job->counts[thread];
    if (!task_goes_on(band.task))
        return;
    if (band.step == 0)
        framebuffer_clear(&band.framebuffer, band.window);
    job->work(&band, job->target, thread);
    job->counts[thread] = band.counts;
    task_report_more(band.task, PHASE_DRAWING, &job->bands_done, 1, job->band_count);
}

bool advance_in_bands(Run *run, Box rows, int band_rows, BandWork *work, uint32_t target)
{
    const int count = (int_max(0, rows.bottom - rows.top) + band_rows - 1) / band_rows;
    Sharing job = {run, rows, band_rows, work, target, .band_count = (size_t)count};
    pool_run(run->task->pool, job.band_count, work_on_band, &job);
    for (int thread = 0; thread < pool_threads(run->task->pool); thread++) {
        for (int i = 0; i < MAX_COUNTS; i++) {
            uint64_t *const total = &run->counts.of[i];
            const uint64_t own = job.counts[thread].of[i];
            if (!run->method->counters[i].is_peak)
                *total += own;
            else if (own > *total)
                *total = own;
        }
    }
    run->step = target;
    return task_goes_on(run->task);
}

static void take_steps(Run *band, uint32_t target, int thread)
{
    (void)thread;
    while (band->step < target && band->method->step(band) && task_goes_on(band->task))
        band->step++;
}

bool advance_by_steps(Run *run, uint32_t target)
{
    return advance_in_bands(run, run->framebuffer.area,
                            rows_in_band(run->screen, pool_threads(run->task->pool)), take_steps,
                            target);
}

bool room_make_states(Run *run, size_t count)
{
    if (!LIST_RESERVE(run->task, &room_of(run)->states, count))
        return false;
    for (void *state; room_of(run)->states.count < count &&
                      (state = task_allocate(run->task, 1, run->method->state_size)) != NULL;)
        room_of(run)->states.items[room_of(run)->states.count++] = state;
    return room_of(run)->states.count >= count;
}

static void take_own_rows(Run *band, uint32_t target, int thread)
{
    band->state = room_of(band)->states.items[thread];
    band->window.top = int_max(band->window.top, (int)band->step);
    band->window.bottom = int_min(band->window.bottom, (int)target);
    band->step = (uint32_t)band->window.top;
    if (band->method->rewind(band))
        take_steps(band, (uint32_t)band->window.bottom, thread);
}

/* The run takes the last row itself, for the report. */
bool advance_rows(Run *run, uint32_t target)
{
    const int threads = pool_threads(run->task->pool);
    const Box window = run->window;
    if (!room_make_states(run, (size_t)threads) ||
        !advance_in_bands(run, run->framebuffer.area, rows_in_band(run->screen, threads),
                          take_own_rows, target - 1) ||
        !run->method->rewind(run))
        return false;
    run->window = (Box){window.left, (int)target - 1, window.right, (int)target};
    take_steps(run, target, 0);
    run->window = window;
    return true;
}
