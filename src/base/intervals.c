#include "zbuffer/base/intervals.h"

#include <string.h>

bool intervals_reset(Task *task, IntervalList *left)
{
    left->count = 0;
    return LIST_PUSH(task, left, ((Interval){0, 1}));
}

static size_t first_ending_after(const IntervalList *left, double share)
{
    size_t low = 0;
    for (size_t high = left->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (left->items[middle].to > share)
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

bool intervals_subtract(Task *task, IntervalList *left, Interval cut, double slack)
{
    const size_t first = first_ending_after(left, cut.from);
    size_t end = first;
    while (end < left->count && left->items[end].from < cut.to)
        end++;
    if (first == end || cut.from >= cut.to)
        return true;

    Interval remnants[2];
    size_t count = 0;
    if (cut.from - left->items[first].from > slack)
        remnants[count++] = (Interval){left->items[first].from, cut.from};
    if (left->items[end - 1].to - cut.to > slack)
        remnants[count++] = (Interval){cut.to, left->items[end - 1].to};

    const size_t following = left->count - end;
    if (!LIST_RESIZE(task, left, first + count + following))
        return false;
    memmove(left->items + first + count, left->items + end, following * sizeof(Interval));
    memcpy(left->items + first, remnants, count * sizeof(Interval));
    return true;
}

void intervals_mend(IntervalList *left, double slack)
{
    if (left->count == 0)
        return;
    Interval *last = left->items;
    for (size_t i = 1; i < left->count; i++) {
        if (left->items[i].from - last->to <= slack)
            last->to = left->items[i].to;
        else
            *++last = left->items[i];
    }
    left->count = (size_t)(last + 1 - left->items);
    if (left->items[0].from <= slack)
        left->items[0].from = 0;
    if (1 - last->to <= slack)
        last->to = 1;
}

void intervals_drop_shorter(IntervalList *left, double length)
{
    size_t kept = 0;
    for (size_t i = 0; i < left->count; i++)
        if (left->items[i].to - left->items[i].from >= length)
            left->items[kept++] = left->items[i];
    left->count = kept;
}

double intervals_length(const IntervalList *left)
{
    double length = 0;
    for (size_t i = 0; i < left->count; i++)
        length += left->items[i].to - left->items[i].from;
    return length;
}
