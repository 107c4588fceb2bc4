#include "zbuffer/run/judge.h"

#include "zbuffer/raster/exact_depth.h"

#include <string.h>

enum { PIXELS_PER_SLICE = 1 << 16 };

typedef struct {
    const Framebuffer *shown, *truth;
    uint8_t *is_wrong;
    atomic_uint count;
} Judging;

static void judge_slice(void *context, size_t first, size_t end, int thread)
{
    (void)thread;
    Judging *const job = context;
    const Framebuffer shown = *job->shown;
    const Framebuffer truth = *job->truth;
    uint8_t *restrict const is_wrong = job->is_wrong;
    unsigned count = 0;
    if (shown.glass.count > 0)
        for (size_t i = first; i < end; i++)
            is_wrong[i] = (shown.writes.items[i] != truth.writes.items[i]) |
                          (shown.glass.items[i] >= GLASS_OUT_OF_ORDER);
    else
        for (size_t i = first; i < end; i++)
            is_wrong[i] = shown.facets.items[i] != truth.facets.items[i];
    for (size_t i = first; i < end; i++)
        count += is_wrong[i];
    job->count += count;
}

static bool is_too_close_to_tell(const Run *run, const Framebuffer *truth, size_t pixel)
{
    const int column = truth->area.left + (int)(pixel % truth->stride);
    const int row = truth->area.top + (int)(pixel / truth->stride);
    const uint32_t facets[2] = {run->framebuffer.facets.items[pixel], truth->facets.items[pixel]};
    Triangle found[2];
    for (int i = 0; i < 2; i++)
        if (facets[i] == NO_FACET ||
            !screen_hit_facet(run->screen, facets[i], false, column, row, &found[i], NULL))
            return false;
    return triangle_nearness(&found[1], column, row) - triangle_nearness(&found[0], column, row) <=
           judge_slack(run, &found[0].plane) + judge_slack(run, &found[1].plane);
}

bool judge_run(const Run *run, const Framebuffer *truth, Judgement *judgement)
{
    enum { FEW = 1000 }; /* a picture that is unfinished or culled may have far more */
    const size_t pixel_count = run->framebuffer.facets.count;
    if (!LIST_RESIZE(run->task, &judgement->is_wrong, pixel_count))
        return false;
    Judging job = {&run->framebuffer, truth, .is_wrong = judgement->is_wrong.items};
    pool_run_slices(run->task->pool, pixel_count, PIXELS_PER_SLICE, judge_slice, &job);
    judgement->count = job.count;
    if (!run->method->orders_in_space || run->framebuffer.glass.count > 0 ||
        (job.count > FEW && (!run_is_over(run) || run->settings->cull)))
        return true;
    for (uint8_t *next = job.is_wrong;
         (next = memchr(next, true, pixel_count - (size_t)(next - job.is_wrong))) != NULL; next++) {
        *next = !is_too_close_to_tell(run, truth, (size_t)(next - job.is_wrong));
        judgement->count -= !*next;
    }
    return true;
}
