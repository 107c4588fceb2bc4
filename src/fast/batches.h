/* The hidden-line method's fast route. No line depends on another, so threads cut them in batches,
 * which are then kept in order. */
#ifndef ZBUFFER_FAST_BATCHES_H
#define ZBUFFER_FAST_BATCHES_H

#include "methods/hidden_line/cuts.h"

enum { BATCH_COUNT = 256 };

/* Start it zeroed. */
typedef struct {
    Cuts of[BATCH_COUNT];
} Batches;

/* Finds what is seen of the line of one step. Any thread may call it, with `cuts` of its own. */
typedef bool CutLine(const Run *run, uint32_t step, Cuts *cuts);

/* Takes the run to `target`. */
bool batches_cut(Run *run, Batches *batches, CutLine *cut_line, uint32_t target);
void batches_free(Batches *batches);

#endif
