/* Turns elapsed time into a step. Timers tick every 10 to 16 ms at best, so a pace of 1 ms can be
 * kept only by asking the clock, and not by counting ticks. */
#ifndef ZBUFFER_CONTROLLER_PLAYBACK_H
#define ZBUFFER_CONTROLLER_PLAYBACK_H

#include <stdint.h>

typedef struct {
    double start_ms, ms_per_step;
    uint32_t first_step;
} Playback;

/* Plays on from `step`, or from the start if that is the end. The next step is due at once. A
 * delay of 0 picks a pace at which the whole run can be watched. */
Playback playback_start(double now_ms, uint32_t step, uint32_t step_count, int delay_ms);

/* Makes `step` begin now. */
void playback_hold(Playback *playback, double now_ms, uint32_t step);

/* The step that should be showing. Playback is over when this reaches `step_count`. */
uint32_t playback_step(const Playback *playback, double now_ms, uint32_t step_count);

#endif
