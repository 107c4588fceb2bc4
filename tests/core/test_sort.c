/* The radix sort, on lists short enough for one thread and long enough for many. */
#include "support.h"

#include "zbuffer/base/sort.h"

static void keys_come_in_order_and_equal_ones_keep_theirs(void **state)
{
    static const size_t COUNTS[] = {0, 1, 2, 1000, 32768, 32769, 32775, 32776, 100003};
    static const uint32_t KEY_BITS[] = {0, 0xF, 0xFF00, 0x83000000, 0x0100FF01, UINT32_MAX};
    Rig *const rig = *state;
    Random random = {seed_or(29)};
    Task task = {.pool = pool_create(3)};
    KeyedList list = {0};
    KeyedList spare = {0};
    IndexList given = {0};
    for (size_t round = 0; round < COUNT_OF(COUNTS) * COUNT_OF(KEY_BITS); round++) {
        const size_t count = COUNTS[round / COUNT_OF(KEY_BITS)];
        assert_true(LIST_RESIZE(&rig->task, &list, count) &&
                    LIST_RESIZE(&rig->task, &given, count));
        for (uint32_t i = 0; i < count; i++) {
            given.items[i] = (uint32_t)random_between(&random, 0, UINT32_MAX) &
                             KEY_BITS[round % COUNT_OF(KEY_BITS)];
            list.items[i] = (Keyed){given.items[i], i};
        }
        assert_true(sort_by_key(&task, &list, &spare));
        for (const Keyed *at = list.items; at < list.items + count; at++) {
            assert_true(at->value < count && at->key == given.items[at->value]);
            assert_true(at == list.items || at[-1].key < at->key ||
                        (at[-1].key == at->key && at[-1].value < at->value));
        }
    }
    LIST_FREE(&list);
    LIST_FREE(&spare);
    LIST_FREE(&given);
    pool_destroy(task.pool);
}

int main(void)
{
    const struct CMUnitTest tests[] = {RIG_TEST(keys_come_in_order_and_equal_ones_keep_theirs)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
