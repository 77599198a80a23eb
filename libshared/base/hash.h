/* A 64-bit hash of values, not of memory, so it is the same on every machine. Start from
 * TS_HASH_SEED and feed each value in turn. It is not cryptographic. */
#ifndef TS_BASE_HASH_H
#define TS_BASE_HASH_H

#include <stdint.h>
#include <string.h>

#define TS_HASH_SEED UINT64_C(0x74696c6573746167)

static inline uint64_t ts_hash_integer(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15);
    hash ^= hash >> 32;
    hash *= UINT64_C(0xd6e8feb86659fd93);
    return hash ^ (hash >> 29);
}

/* The two zeros hash alike. */
static inline uint64_t ts_hash_number(uint64_t hash, double value)
{
    uint64_t bits = 0;
    if (value != 0) {
        memcpy(&bits, &value, sizeof bits);
    }
    return ts_hash_integer(hash, bits);
}

uint64_t ts_hash_bytes(uint64_t hash, const void *bytes, size_t size);

static inline uint64_t ts_hash_text(uint64_t hash, const char *text)
{
    return ts_hash_bytes(hash, text, strlen(text));
}

#endif
