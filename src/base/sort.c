#include "zbuffer/base/sort.h"

enum { DIGIT_BITS = 11, DIGIT_VALUES = 1 << DIGIT_BITS, DIGITS = 3 };

static uint32_t digit_of(Keyed item, int digit)
{
    return item.key >> (digit * DIGIT_BITS) & (DIGIT_VALUES - 1);
}

/* Radix sort: deal the items into piles by the key's lowest digit, then by the next. */
bool sort_by_key(Task *task, KeyedList *list, KeyedList *spare)
{
    const size_t count = list->count;
    if (!LIST_RESIZE(task, spare, count))
        return false;
    uint32_t piles[DIGITS][DIGIT_VALUES] = {{0}};
    for (size_t i = 0; i < count; i++)
        for (int digit = 0; digit < DIGITS; digit++)
            piles[digit][digit_of(list->items[i], digit)]++;

    for (int digit = 0; digit < DIGITS; digit++) {
        uint32_t *const next_place = piles[digit];
        for (uint32_t pile = 0, start = 0; pile < DIGIT_VALUES; pile++) {
            const uint32_t size = next_place[pile];
            next_place[pile] = start;
            start += size;
        }
        const KeyedList from = *list;
        const KeyedList to = *spare;
        for (size_t i = 0; i < count; i++)
            to.items[next_place[digit_of(from.items[i], digit)]++] = from.items[i];
        *list = to;
        *spare = from;
    }
    return task_goes_on(task);
}

static int compare_values(const void *left, const void *right)
{
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

double sort_median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, compare_values);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}
