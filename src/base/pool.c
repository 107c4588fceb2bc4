#include "zbuffer/base/pool.h"

#include "zbuffer/base/read_ahead.h"
#include "zbuffer/base/system.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { FEWEST_IN_SHARE = 3 };

/* Each thread begins with its own share of the items, from the front. So from one batch to the next
 * it meets the same rows or facets again, and finds them in its own cache. Then it helps with the
 * other shares, from the back. */
typedef struct {
    atomic_size_t taken, taken_from_front, taken_from_back;
    char apart[CACHE_LINE_BYTES]; /* from the next share */
} Share;

typedef struct {
    PoolWork *work;
    void *context;
    size_t item_count;
    int share_count;
    Share *shares;
} Batch;

typedef struct {
    Pool *pool;
    pthread_t thread;
    int number;
} Helper;

struct Pool {
    pthread_mutex_t lock;
    pthread_cond_t batch_posted, helpers_left;
    Batch *batch;              /* NULL once all its items have been taken */
    atomic_int batches_posted; /* these two change under the lock, and may be watched without it */
    atomic_int busy_helpers;
    atomic_bool is_running;
    bool closing;
    int helper_count;
    Helper helpers[POOL_MAX_THREADS - 1];
    Share shares[POOL_MAX_THREADS];
};

/* Waking a thread takes as long as a tenth of a quick frame, and the stages of one frame follow
 * each other closely. So a thread looks on for this long before it goes to sleep. */
static const double LINGER_MS = 0.1;

static void linger(const atomic_int *watched, int value, bool while_equal)
{
    const double end = system_now_ms() + LINGER_MS;
    while ((atomic_load(watched) == value) == while_equal && system_now_ms() < end)
        __builtin_ia32_pause();
}

/* The lock is only ever held for a moment, which is not worth a sleep. */
static void lock(Pool *pool)
{
    enum { TRIES = 200 };
    for (int tries = 0; tries < TRIES; tries++) {
        if (pthread_mutex_trylock(&pool->lock) == 0)
            return;
        __builtin_ia32_pause();
    }
    pthread_mutex_lock(&pool->lock);
}

static void take_items(const Batch *batch, int thread)
{
    for (int i = 0; i < batch->share_count; i++) {
        const size_t owner = (size_t)((thread + i) % batch->share_count);
        Share *const share = &batch->shares[owner];
        const size_t first = batch->item_count * owner / (size_t)batch->share_count;
        const size_t end = batch->item_count * (owner + 1) / (size_t)batch->share_count;
        while (atomic_fetch_add(&share->taken, 1) < end - first)
            batch->work(batch->context,
                        i == 0 ? first + atomic_fetch_add(&share->taken_from_front, 1)
                               : end - 1 - atomic_fetch_add(&share->taken_from_back, 1),
                        thread);
    }
}

static void *help(void *argument)
{
    const Helper *const helper = argument;
    Pool *const pool = helper->pool;
    lock(pool);
    while (!pool->closing) {
        Batch *const batch = pool->batch;
        if (batch == NULL) {
            pthread_cond_wait(&pool->batch_posted, &pool->lock);
            continue;
        }
        pool->busy_helpers++;
        pthread_mutex_unlock(&pool->lock);
        take_items(batch, helper->number);
        lock(pool);
        pool->batch = NULL;
        if (--pool->busy_helpers == 0)
            pthread_cond_signal(&pool->helpers_left);
        const int seen = pool->batches_posted;
        pthread_mutex_unlock(&pool->lock);
        linger(&pool->batches_posted, seen, true);
        lock(pool);
    }
    pthread_mutex_unlock(&pool->lock);
    return NULL;
}

Pool *pool_create(int threads)
{
    Pool *const pool = calloc(1, sizeof *pool);
    if (pool == NULL)
        return NULL;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->batch_posted, NULL);
    pthread_cond_init(&pool->helpers_left, NULL);
    if (threads == 0)
        threads = system_core_count();
    for (int number = 1; number < threads && number < POOL_MAX_THREADS; number++) {
        Helper *const helper = &pool->helpers[pool->helper_count];
        *helper = (Helper){.pool = pool, .number = number};
        if (pthread_create(&helper->thread, NULL, help, helper) != 0)
            break;
        pool->helper_count++;
    }
    return pool;
}

void pool_destroy(Pool *pool)
{
    if (pool == NULL)
        return;
    lock(pool);
    pool->closing = true;
    pthread_cond_broadcast(&pool->batch_posted);
    pthread_mutex_unlock(&pool->lock);
    for (int i = 0; i < pool->helper_count; i++)
        pthread_join(pool->helpers[i].thread, NULL);
    pthread_cond_destroy(&pool->helpers_left);
    pthread_cond_destroy(&pool->batch_posted);
    pthread_mutex_destroy(&pool->lock);
    free(pool);
}

int pool_threads(const Pool *pool)
{
    return pool == NULL ? 1 : pool->helper_count + 1;
}

void pool_run(Pool *pool, size_t item_count, PoolWork *work, void *context)
{
    if (pool_threads(pool) == 1 || item_count <= 1 || atomic_exchange(&pool->is_running, true)) {
        for (size_t item = 0; item < item_count; item++)
            work(context, item, 0);
        return;
    }
    /* A few large items end more evenly if they are taken in turn. */
    const int share_count =
        item_count < FEWEST_IN_SHARE * (size_t)pool_threads(pool) ? 1 : pool_threads(pool);
    Batch batch = {work, context, item_count, share_count, pool->shares};
    memset(pool->shares, 0, (size_t)batch.share_count * sizeof(Share));
    lock(pool);
    pool->batch = &batch;
    pool->batches_posted++;
    pthread_mutex_unlock(&pool->lock);
    pthread_cond_broadcast(&pool->batch_posted);

    take_items(&batch, 0);

    linger(&pool->busy_helpers, 0, false);

    /* A helper that has not woken by now is not waited for. */
    lock(pool);
    pool->batch = NULL;
    while (pool->busy_helpers > 0)
        pthread_cond_wait(&pool->helpers_left, &pool->lock);
    pthread_mutex_unlock(&pool->lock);
    pool->is_running = false;
}

typedef struct {
    PoolSliceWork *work;
    void *context;
    size_t count, slice_size;
} Slicing;

static void run_slice(void *context, size_t slice, int thread)
{
    const Slicing *const slicing = context;
    const size_t first = slice * slicing->slice_size;
    const size_t end = first + slicing->slice_size;
    slicing->work(slicing->context, first, end < slicing->count ? end : slicing->count, thread);
}

void pool_run_slices(Pool *pool, size_t count, size_t slice_size, PoolSliceWork *work,
                     void *context)
{
    Slicing slicing = {work, context, count, slice_size};
    pool_run(pool, (count + slice_size - 1) / slice_size, run_slice, &slicing);
}
