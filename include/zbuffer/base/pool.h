/* Threads that share out numbered items of work, and sleep when there are none. */
#ifndef ZBUFFER_BASE_POOL_H
#define ZBUFFER_BASE_POOL_H

#include <stddef.h>

enum { POOL_MAX_THREADS = 64 };

typedef struct Pool Pool;

/* `thread` is below pool_threads(), and no two calls at one time have the same. */
typedef void PoolWork(void *context, size_t item, int thread);

/* `threads` includes the caller; 0 means one for each core. A system that grants fewer only makes
 * the work slower: every function here takes a NULL pool as the calling thread alone. */
Pool *pool_create(int threads);
void pool_destroy(Pool *pool);
int pool_threads(const Pool *pool);

/* Returns when `work` has been done for every item below `item_count`, in any order. If `work`
 * calls this too, its own thread does those items alone. */
void pool_run(Pool *pool, size_t item_count, PoolWork *work, void *context);

/* The same for a long loop, handed out in slices of `slice_size`. */
typedef void PoolSliceWork(void *context, size_t first, size_t end, int thread);
void pool_run_slices(Pool *pool, size_t count, size_t slice_size, PoolSliceWork *work,
                     void *context);

#endif
