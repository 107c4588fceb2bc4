#include "kernel.h"

#include <emmintrin.h>

enum { GROUP = 4 };

static __m128i look_up_group(const uint32_t *table, const uint32_t *facets)
{
    return _mm_setr_epi32((int)table[facets[0]], (int)table[facets[1]], (int)table[facets[2]],
                          (int)table[facets[3]]);
}

static void stream_one(const Framebuffer *framebuffer, const uint32_t *table, int column, int row,
                       uint32_t *out)
{
    _mm_stream_si32((int *)&out[column], (int)table[framebuffer_facet(framebuffer, column, row)]);
}

static void look_up_row(const Framebuffer *framebuffer, const uint32_t *table, int row, int width,
                        uint32_t *out)
{
    const bool has_area = row >= framebuffer->area.top && row < framebuffer->area.bottom;
    const int left = has_area ? framebuffer->area.left : 0;
    const int right = has_area ? framebuffer->area.right : 0;
    const __m128i background = _mm_set1_epi32((int)table[NO_FACET]);
    int column = 0;
    for (; column < width && (uintptr_t)&out[column] % sizeof(__m128i) != 0; column++)
        stream_one(framebuffer, table, column, row, out);
    for (; column + GROUP <= left; column += GROUP)
        _mm_stream_si128((__m128i *)&out[column], background);
    for (const int end = column < left ? int_min(column + GROUP, width) : column; column < end;
         column++)
        stream_one(framebuffer, table, column, row, out);

    /* A group that overhangs the area's right side finds empty padding there. */
    const uint32_t *facets = framebuffer->facets.items +
                             (column < right ? framebuffer_index(framebuffer, column, row) : 0);
#pragma GCC unroll 4
    for (const int end = int_min(right, width - GROUP + 1); column < end;
         column += GROUP, facets += GROUP)
        _mm_stream_si128((__m128i *)&out[column], look_up_group(table, facets));
#pragma GCC unroll 4
    for (; column + GROUP <= width; column += GROUP)
        _mm_stream_si128((__m128i *)&out[column], background);
    for (; column < width; column++)
        stream_one(framebuffer, table, column, row, out);
}

void look_up_rows(const Framebuffer *framebuffer, const uint32_t *table, Range rows, int width,
                  size_t stride, uint32_t *out)
{
    for (uint32_t row = rows.first; row < rows.end; row++)
        look_up_row(framebuffer, table, (int)row, width, out + row * stride);
    _mm_sfence();
}

const RowLoops *row_loops(Vectors vectors)
{
    return &kernel_for(vectors)->rows;
}
