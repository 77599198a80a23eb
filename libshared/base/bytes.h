/* Little-endian integers of one to eight bytes, as files and messages hold them. */
#ifndef TS_BASE_BYTES_H
#define TS_BASE_BYTES_H

#include "base/buffer.h"

static inline uint64_t ts_bytes_get(const void *bytes, size_t width)
{
    uint64_t value = 0;
    for (size_t i = 0; i < width; i++) {
        value |= (uint64_t)((const unsigned char *)bytes)[i] << (8 * i);
    }
    return value;
}

static inline void ts_bytes_set(void *bytes, size_t width, uint64_t value)
{
    for (size_t i = 0; i < width; i++) {
        ((unsigned char *)bytes)[i] = (unsigned char)(value >> (8 * i));
    }
}

static inline void ts_bytes_append(TsBuffer *out, size_t width, uint64_t value)
{
    unsigned char bytes[sizeof value];
    ts_bytes_set(bytes, width, value);
    ts_buffer_append(out, bytes, width);
}

#endif
