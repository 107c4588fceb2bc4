/* Many steps at once, with the same pixels and counts. No method needs these to be understood. */
#ifndef ZBUFFER_RUN_FAST_FORWARD_H
#define ZBUFFER_RUN_FAST_FORWARD_H

#include "zbuffer/run/run.h"

/* Gives each band of `rows` to a thread, with a copy of the run whose `window` it is, and adds up
 * their counts. */
typedef void BandWork(Run *band, uint32_t target);
bool fast_forward_in_bands(Run *run, Box rows, int band_rows, BandWork *work, uint32_t target);

/* For any method that keeps to its window: each band takes the plain steps. */
bool fast_forward_steps(Run *run, uint32_t target);

/* For one whose steps paint the fragments of its order, with or without the depth test. It uses the
 * kernels of bulk.h where they can do the job. */
bool fast_forward_fragments(Run *run, uint32_t target);

/* Counts the layers of all pixels, with the kernels, and fails as soon as they are too many. It
 * leaves nothing of use in the framebuffer. */
bool fast_forward_check_layers(Run *run, uint64_t most);

#endif
