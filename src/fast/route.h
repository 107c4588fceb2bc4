/* What the fast routes share, and the entry of each. routes.c says which method has which. */
#ifndef ZBUFFER_FAST_ROUTE_H
#define ZBUFFER_FAST_ROUTE_H

#include "methods/hidden_line/cuts.h"
#include "zbuffer/base/sort.h"
#include "zbuffer/run/run.h"

enum { BATCH_COUNT = 1024 };

/* A fragment in the tree of its facet's parts. If it was split, the part behind the cut comes next,
 * and then the part in front. */
typedef struct {
    uint32_t fragment, cut;
    uint32_t size; /* it and all under it */
} Fork;

/* The state of every route: working room that lasts from one view to the next. */
typedef struct {
    LIST(void *) states; /* of the method, for threads that need their own */
    LIST(int32_t) ranks;
    IndexList facet_of_rank;
    LIST(Fork) forks;
    IndexList fork_ends; /* by facet number */
    IndexList node_places;
    Counts tree_counts;
    KeyedList keys, spare_keys;
    Cuts batches[BATCH_COUNT];
} Room;

static inline Room *room_of(const Run *run)
{
    return run->route_state;
}

/* Makes the room's `states` at least so many. */
bool room_make_states(Run *run, size_t count);

/* Gives each band of `rows` to a thread, with a copy of the run whose `window` it is, and adds up
 * their counts. */
typedef void BandWork(Run *band, uint32_t target, int thread);
bool advance_in_bands(Run *run, Box rows, int band_rows, BandWork *work, uint32_t target);
/* For a method whose step changes only the counts, and the pixels in the run's `window`. */
bool advance_by_steps(Run *run, uint32_t target);
/* For one whose step is a row, and which can begin in any row of its window. */
bool advance_rows(Run *run, uint32_t target);
bool advance_fragments(Run *run, uint32_t target);
/* The same from step 0, where only the facets' numbers are kept. */
bool advance_by_rank(Run *run, uint32_t target);
bool advance_quarters(Run *run, uint32_t target);

bool advance_points(Run *run, uint32_t target);
bool advance_wireframe(Run *run, uint32_t target);
bool advance_batches(Run *run, uint32_t target);
bool prepare_by_radix_sort(Run *run);
bool prepare_by_tree_scan(Run *run);
/* Counts the A-buffer's layers beforehand, and fails as soon as they are too many. */
bool prepare_within_layers(Run *run);

#endif
