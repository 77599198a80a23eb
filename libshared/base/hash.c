#include "base/hash.h"

#include "base/bytes.h"

uint64_t ts_hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const uint8_t *at = bytes;
    size_t left = size;
    for (; left >= 8; left -= 8, at += 8) {
        hash = ts_hash_integer(hash, ts_bytes_get(at, 8));
    }
    return ts_hash_integer(hash, ts_bytes_get(at, left) | (uint64_t)size << 56);
}
