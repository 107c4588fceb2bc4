/* Vectors of LANES numbers. The compiler's vector types give +, *, <, & and the like, where a
 * comparison yields -1 or 0 in each lane. Here is what they lack. */
#ifndef ZBUFFER_RASTER_LANES_H
#define ZBUFFER_RASTER_LANES_H

#include "zbuffer/raster/triangle.h"

#include <immintrin.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline))

typedef int32_t Ints __attribute__((vector_size(4 * LANES)));
typedef uint32_t Wrapping __attribute__((vector_size(4 * LANES))); /* may overflow */
typedef float Floats __attribute__((vector_size(4 * LANES)));

#if LANES == 8
typedef __m256i Raw;
#define VECTOR(name) _mm256_##name
#define LANE_NUMBERS ((Ints){0, 1, 2, 3, 4, 5, 6, 7})
#else
typedef __m128i Raw;
#define VECTOR(name) _mm_##name
#define LANE_NUMBERS ((Ints){0, 1, 2, 3})
#endif

INLINE Ints ints_of(int32_t value)
{
    return (Ints)VECTOR(set1_epi32)(value);
}

INLINE Floats floats_of(float value)
{
    return VECTOR(set1_ps)(value);
}

INLINE Floats to_floats(Ints values)
{
    return __builtin_convertvector(values, Floats);
}

INLINE Ints load(const void *from)
{
    Ints values;
    memcpy(&values, from, sizeof values);
    return values;
}

INLINE void store(void *to, Ints values)
{
    memcpy(to, &values, sizeof values);
}

/* Bit k is the sign of lane k. */
INLINE unsigned signs_of(Ints values)
{
    return (unsigned)VECTOR(movemask_ps)((Floats)values);
}

INLINE Ints choose(Ints mask, Ints if_set, Ints if_clear)
{
    return (mask & if_set) | (~mask & if_clear);
}

INLINE Ints ints_min(Ints a, Ints b)
{
#if LANES == 8
    return (Ints)_mm256_min_epi32((Raw)a, (Raw)b);
#else
    return choose(a < b, a, b);
#endif
}

INLINE Ints ints_max(Ints a, Ints b)
{
#if LANES == 8
    return (Ints)_mm256_max_epi32((Raw)a, (Raw)b);
#else
    return choose(a > b, a, b);
#endif
}

/* a b - c d, for factors that fit 16 bits. Other lanes get nonsense, and no harm. */
INLINE Ints difference_of_products(Ints a, Ints b, Ints c, Ints d)
{
    const Wrapping first = ((Wrapping)a & 0xFFFF) | (Wrapping)c << 16;
    const Wrapping second = ((Wrapping)b & 0xFFFF) | (Wrapping)-d << 16;
    return (Ints)VECTOR(madd_epi16)((Raw)first, (Raw)second);
}

INLINE int64_t sum_of(Ints values)
{
    int64_t sum = 0;
    for (int lane = 0; lane < LANES; lane++)
        sum += values[lane];
    return sum;
}

typedef struct {
    Ints first, second, third, fourth;
} Columns;

/* Reads 16 bytes at each address, and turns them so that each lane holds one address's words. */
INLINE Columns load_columns(const void *const rows[LANES])
{
    Floats row[4];
    for (int i = 0; i < 4; i++) {
#if LANES == 8
        row[i] = _mm256_loadu2_m128(rows[i + 4], rows[i]);
#else
        row[i] = _mm_loadu_ps(rows[i]);
#endif
    }
    const Floats low[2] = {VECTOR(unpacklo_ps)(row[0], row[1]),
                           VECTOR(unpacklo_ps)(row[2], row[3])};
    const Floats high[2] = {VECTOR(unpackhi_ps)(row[0], row[1]),
                            VECTOR(unpackhi_ps)(row[2], row[3])};
    return (Columns){(Ints)VECTOR(shuffle_ps)(low[0], low[1], 0x44),
                     (Ints)VECTOR(shuffle_ps)(low[0], low[1], 0xEE),
                     (Ints)VECTOR(shuffle_ps)(high[0], high[1], 0x44),
                     (Ints)VECTOR(shuffle_ps)(high[0], high[1], 0xEE)};
}

#endif
