/* Merge sort (von Neumann, 1945): sort each half, and then take the farther of their first facets
 * until one half is used up. */
#include "merge_sort.h"

static bool comes_first(const DepthSort *sort, uint32_t a, uint32_t b)
{
    return have_same_depth(sort, a, b) ? a < b
                                       : sort->depths.items[a - 1] > sort->depths.items[b - 1];
}

uint64_t merge_sort(const DepthSort *sort, uint32_t *facets, uint32_t *spare, size_t count)
{
    if (count < 2)
        return 0;
    const size_t half = count / 2;
    uint64_t comparisons = merge_sort(sort, facets, spare, half) +
                           merge_sort(sort, facets + half, spare, count - half);
    for (size_t i = 0; i < half; i++)
        spare[i] = facets[i];
    for (size_t left = 0, right = half, place = 0; left < half; place++) {
        comparisons += right < count;
        facets[place] = right == count || comes_first(sort, spare[left], facets[right])
                            ? spare[left++]
                            : facets[right++];
    }
    return comparisons;
}
