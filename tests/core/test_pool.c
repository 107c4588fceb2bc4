/* Threads share out items. */
#include "support.h"

enum { MOST_ITEMS = 300 };

typedef struct {
    atomic_int visits[MOST_ITEMS + 1];
    atomic_int in_hand[POOL_MAX_THREADS];
    atomic_bool has_clash;
} Tally;

static void visit(void *context, size_t item, int thread)
{
    Tally *const tally = context;
    if (tally->in_hand[thread]++ != 0)
        tally->has_clash = true;
    tally->visits[item < MOST_ITEMS ? item : MOST_ITEMS]++;
    /* Some items take longer, so that the threads must help each other. */
    for (volatile size_t wait = item % 7 == 0 ? 3000 : 0; wait > 0;)
        wait = wait - 1;
    tally->in_hand[thread]--;
}

static void every_item_is_done_once_by_any_number_of_threads(void **state)
{
    (void)state;
    static const int THREADS[] = {1, 2, 3, 7, POOL_MAX_THREADS};
    for (size_t i = 0; i < COUNT_OF(THREADS); i++) {
        Pool *const pool = pool_create(THREADS[i]);
        for (size_t count = 0; count <= MOST_ITEMS; count++) {
            Tally tally = {0};
            pool_run(pool, count, visit, &tally);
            for (size_t item = 0; item <= MOST_ITEMS; item++)
                assert_int_equal(tally.visits[item], item < count);
            assert_false(tally.has_clash);
        }
        pool_destroy(pool);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_item_is_done_once_by_any_number_of_threads)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
