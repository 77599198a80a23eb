/* Seeded random numbers: a counter through a hash. The state is one integer, so it can live in a
 * world, and streams with different numbers are independent for one seed. */
#ifndef TS_BASE_RANDOM_H
#define TS_BASE_RANDOM_H

#include "base/hash.h"

typedef struct TsRandom {
    uint64_t state;
} TsRandom;

static inline TsRandom ts_random_seeded(uint64_t seed, uint64_t stream)
{
    return (TsRandom){ts_hash_integer(ts_hash_integer(TS_HASH_SEED, seed), stream)};
}

static inline uint64_t ts_random_next(TsRandom *random)
{
    random->state += UINT64_C(0xa0761d6478bd642f);
    return ts_hash_integer(ts_hash_integer(TS_HASH_SEED, random->state), 0);
}

/* In [0, bound). */
static inline uint32_t ts_random_below(TsRandom *random, uint32_t bound)
{
    return (uint32_t)((ts_random_next(random) >> 32) * bound >> 32);
}

/* In [low, high). */
static inline double ts_random_between(TsRandom *random, double low, double high)
{
    return low + (high - low) * ((double)(ts_random_next(random) >> 11) * 0x1p-53);
}

#endif
