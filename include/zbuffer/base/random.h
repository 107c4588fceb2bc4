/* Seeded random numbers that are the same on every system (Steele, Lea and Flood's SplitMix64). */
#ifndef ZBUFFER_BASE_RANDOM_H
#define ZBUFFER_BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state; /* start it at the seed */
} Random;

/* Spreads every bit of `value` over the whole result; it also serves as a hash. */
static inline uint64_t random_mix(uint64_t value)
{
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9U;
    value = (value ^ value >> 27) * 0x94D049BB133111EBU;
    return value ^ value >> 31;
}

static inline uint32_t random_below(Random *random, uint32_t limit)
{
    random->state += 0x9E3779B97F4A7C15U;
    return (uint32_t)((random_mix(random->state) >> 32) * limit >> 32);
}

#endif
