#include "base/hash.h"

static uint64_t little_endian(const uint8_t *bytes, size_t size)
{
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value |= (uint64_t)bytes[i] << (8 * i);
    }
    return value;
}

uint64_t ts_hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const uint8_t *at = bytes;
    size_t left = size;
    for (; left >= 8; left -= 8, at += 8) {
        hash = ts_hash_integer(hash, little_endian(at, 8));
    }
    return ts_hash_integer(hash, little_endian(at, left) | (uint64_t)size << 56);
}
