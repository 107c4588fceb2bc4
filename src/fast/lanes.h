/* Vectors of LANES numbers. The compiler's vector types give +, *, <, & and the like, where a
 * comparison yields -1 or 0 in each lane. Here is what they lack. */
#ifndef ZBUFFER_FAST_LANES_H
#define ZBUFFER_FAST_LANES_H

#include "zbuffer/base/read_ahead.h"
#include "zbuffer/raster/triangle.h"

#include <immintrin.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline))

typedef int32_t Ints __attribute__((vector_size(4 * LANES)));
typedef uint32_t Wrapping __attribute__((vector_size(4 * LANES))); /* may overflow */
typedef uint16_t Shorts __attribute__((vector_size(4 * LANES)));   /* twice as many */
typedef float Floats __attribute__((vector_size(4 * LANES)));
typedef double Doubles __attribute__((vector_size(4 * LANES))); /* half as many */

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

INLINE Ints truncated(Floats values)
{
    return (Ints)VECTOR(cvttps_epi32)(values);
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

/* The low halves of the lanes. */
INLINE void store_shorts(uint16_t to[LANES], Ints values)
{
    typedef uint16_t Narrow __attribute__((vector_size(2 * LANES)));
    const Narrow narrow = __builtin_convertvector(values, Narrow);
    memcpy(to, &narrow, sizeof narrow);
}

/* For two rows: each lane is clamped to a byte, and replaces its byte in memory if it is greater.
 */
INLINE void keep_greater_bytes(uint8_t *upper, uint8_t *lower, Ints upper_values, Ints lower_values)
{
    const Raw shorts = VECTOR(packs_epi32)((Raw)upper_values, (Raw)lower_values);
#if LANES == 8
    const __m128i mixed_up =
        _mm_packus_epi16(_mm256_castsi256_si128(shorts), _mm256_extracti128_si256(shorts, 1));
    const __m128i bytes = _mm_shuffle_epi32(mixed_up, 0xD8);
#else
    const __m128i bytes = _mm_shuffle_epi32(_mm_packus_epi16(shorts, shorts), 0x50);
#endif
    int64_t held[2] = {0, 0};
    memcpy(&held[0], upper, LANES);
    memcpy(&held[1], lower, LANES);
    const __m128i greater = _mm_max_epu8(bytes, _mm_set_epi64x(held[1], held[0]));
    memcpy(upper, &greater, LANES);
    memcpy(lower, (const char *)&greater + 8, LANES);
}

/* Each lane gets one byte of the word. */
INLINE Ints widened(uint64_t bytes)
{
    const __m128i narrow = _mm_cvtsi64_si128((int64_t)bytes);
#if LANES == 8
    return (Ints)_mm256_cvtepu8_epi32(narrow);
#else
    return (Ints)_mm_unpacklo_epi16(_mm_unpacklo_epi8(narrow, _mm_setzero_si128()),
                                    _mm_setzero_si128());
#endif
}

INLINE Floats floats_root(Floats values)
{
    return VECTOR(sqrt_ps)(values);
}

/* Each lane gets the low halves of two. */
INLINE Shorts paired(Ints low, Ints high)
{
#if LANES == 8
    return (Shorts)_mm256_blend_epi16((Raw)low, (Raw)((Wrapping)high << 16), 0xAA);
#else
    return (Shorts)(((Wrapping)low & 0xFFFF) | (Wrapping)high << 16);
#endif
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

/* Lanes of triangles that are not drawn this way may overflow, to no harm. */
INLINE Ints cross_product(Ints ax, Ints ay, Ints bx, Ints by)
{
    return (Ints)((Wrapping)ax * (Wrapping)by - (Wrapping)bx * (Wrapping)ay);
}

INLINE Ints wrapping_sum(Ints a, Ints b)
{
    return (Ints)((Wrapping)a + (Wrapping)b);
}

/* Negates the lanes in which `sign` is negative. Where it is zero, the result is of no use. */
INLINE Ints with_sign_of(Ints values, Ints sign)
{
#if LANES == 8
    return (Ints)_mm256_sign_epi32((Raw)values, (Raw)sign);
#else
    return (Ints)((Wrapping)(values ^ sign >> 31) - (Wrapping)(sign >> 31));
#endif
}

/* Sets all the bits of the masked lanes. That is not a number, and loses every comparison. */
INLINE Floats nan_where(Floats values, Ints mask)
{
    return (Floats)((Ints)values | mask);
}

/* Where `a` is not a number, these give `b`. */
INLINE Floats floats_min(Floats a, Floats b)
{
    return VECTOR(min_ps)(a, b);
}

INLINE Floats floats_max(Floats a, Floats b)
{
    return VECTOR(max_ps)(a, b);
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

/* Swaps rows and columns, in each group of four lanes. */
INLINE Columns transposed(Columns in)
{
    const Floats low[2] = {VECTOR(unpacklo_ps)((Floats)in.first, (Floats)in.second),
                           VECTOR(unpacklo_ps)((Floats)in.third, (Floats)in.fourth)};
    const Floats high[2] = {VECTOR(unpackhi_ps)((Floats)in.first, (Floats)in.second),
                            VECTOR(unpackhi_ps)((Floats)in.third, (Floats)in.fourth)};
    return (Columns){(Ints)VECTOR(shuffle_ps)(low[0], low[1], 0x44),
                     (Ints)VECTOR(shuffle_ps)(low[0], low[1], 0xEE),
                     (Ints)VECTOR(shuffle_ps)(high[0], high[1], 0x44),
                     (Ints)VECTOR(shuffle_ps)(high[0], high[1], 0xEE)};
}

/* 16 bytes from `low`, and with eight lanes 16 more from `high`. */
INLINE Ints load_halves(const void *low, const void *high)
{
#if LANES == 8
    return (Ints)_mm256_loadu2_m128i(high, low);
#else
    (void)high;
    return load(low);
#endif
}

/* Each lane gets the four words at its address. */
INLINE Columns load_columns(const void *const rows[LANES])
{
    return transposed(
        (Columns){load_halves(rows[0], rows[LANES - 4]), load_halves(rows[1], rows[LANES - 3]),
                  load_halves(rows[2], rows[LANES - 2]), load_halves(rows[3], rows[LANES - 1])});
}

INLINE Ints gathered(const uint32_t *words, Ints indices)
{
#if LANES == 8
    return (Ints)_mm256_i32gather_epi32((const int *)words, (Raw)indices, sizeof *words);
#else
    return (Ints)(Wrapping){words[indices[0]], words[indices[1]], words[indices[2]],
                            words[indices[3]]};
#endif
}

/* Writes each lane's four words, `step` bytes after the lane before. */
INLINE void store_columns(Columns columns, void *to, size_t step)
{
    const Columns turned = transposed(columns);
    const Ints rows[4] = {turned.first, turned.second, turned.third, turned.fourth};
#pragma GCC unroll 8
    for (size_t lane = 0; lane < LANES; lane++) {
#if LANES == 8
        const __m128i words = lane < 4 ? _mm256_castsi256_si128((Raw)rows[lane])
                                       : _mm256_extracti128_si256((Raw)rows[lane - 4], 1);
#else
        const __m128i words = (Raw)rows[lane];
#endif
        memcpy((char *)to + lane * step, &words, sizeof words);
    }
}

/* The x, y and z of LANES / 2 points. */
INLINE void load_points(const Vec3 *points, Doubles coordinates[3])
{
    const char *const low = (const char *)points;
    const char *const high = (const char *)(points + LANES / 2 - 2);
    const Doubles x0_y0 = (Doubles)load_halves(low, high);
    const Doubles z0_x1 = (Doubles)load_halves(low + 16, high + 16);
    const Doubles y1_z1 = (Doubles)load_halves(low + 32, high + 32);
    coordinates[0] = VECTOR(shuffle_pd)(x0_y0, z0_x1, LANES == 8 ? 0xA : 2);
    coordinates[1] = VECTOR(shuffle_pd)(x0_y0, y1_z1, LANES == 8 ? 0x5 : 1);
    coordinates[2] = VECTOR(shuffle_pd)(z0_x1, y1_z1, LANES == 8 ? 0xA : 2);
}

INLINE Floats joined(__m128 low, __m128 high)
{
#if LANES == 8
    return _mm256_set_m128(high, low);
#else
    return _mm_movelh_ps(low, high);
#endif
}

INLINE Floats narrowed(const Doubles halves[2])
{
    return joined(VECTOR(cvtpd_ps)(halves[0]), VECTOR(cvtpd_ps)(halves[1]));
}

INLINE Ints rounded(const Doubles halves[2])
{
    return (Ints)joined((__m128)VECTOR(cvtpd_epi32)(halves[0]),
                        (__m128)VECTOR(cvtpd_epi32)(halves[1]));
}

/* Makes the compiler forget that it has seen this index. It would otherwise work each address out
 * apart to use it twice, where a load and a store can each do that for nothing. */
INLINE ptrdiff_t unshared(ptrdiff_t index)
{
    __asm__("" : "+r"(index));
    return index;
}

#endif
