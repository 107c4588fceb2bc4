/* Many steps at once, with the same pixels and counts. No method needs these to be understood. */
#ifndef ZBUFFER_FAST_FAST_FORWARD_H
#define ZBUFFER_FAST_FAST_FORWARD_H

#include "zbuffer/run/run.h"

/* Gives each band of `rows` to a thread, with a copy of the run whose `window` it is, and adds up
 * their counts. */
typedef void BandWork(Run *band, uint32_t target);
bool fast_forward_in_bands(Run *run, Box rows, int band_rows, BandWork *work, uint32_t target);

/* For any method that keeps to its window: each band takes the plain steps. */
bool fast_forward_steps(Run *run, uint32_t target);

/* For one whose step is a row, and which can begin in any row of its window. */
bool fast_forward_rows(Run *run, uint32_t target);

/* Makes the run's `thread_states` at least so many. */
bool fast_forward_make_states(Run *run, size_t count);

/* For one whose steps paint the fragments of its order, with or without the depth test. It uses the
 * kernels of bulk.h where they can do the job. */
bool fast_forward_fragments(Run *run, uint32_t target);

/* For a method whose step adds at most one stroke, and counts it. `project` gives those of some
 * steps, and returns how many there are. */
typedef uint32_t StrokesOfSteps(const Run *run, Range steps, Stroke *strokes);
bool fast_forward_strokes(Run *run, uint32_t target, StrokesOfSteps *project, int count);

/* Counts the layers of all pixels, with the kernels, and fails as soon as they are too many. It
 * leaves nothing of use in the framebuffer. */
bool fast_forward_check_layers(Run *run, uint64_t most);

#endif
