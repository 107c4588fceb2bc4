#include "zbuffer/controller/playback.h"

#include "zbuffer/base/geometry.h"

static const double WATCHABLE_RUN_MS = 10000;
static const double SLOWEST_STEP_MS = 700;

Playback playback_start(double now_ms, uint32_t step, uint32_t step_count, int delay_ms)
{
    const double watchable = real_min(SLOWEST_STEP_MS, WATCHABLE_RUN_MS / real_max(step_count, 1));
    return (Playback){now_ms, delay_ms > 0 ? delay_ms : watchable,
                      step < step_count ? step + 1 : 1};
}

void playback_hold(Playback *playback, double now_ms, uint32_t step)
{
    playback->start_ms = now_ms;
    playback->first_step = step;
}

uint32_t playback_step(const Playback *playback, double now_ms, uint32_t step_count)
{
    const double steps_since = floor((now_ms - playback->start_ms) / playback->ms_per_step);
    return (uint32_t)real_clamp(playback->first_step + steps_since, 0, step_count);
}
