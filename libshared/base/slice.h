/* Bytes that belong to someone else, and need not end in a NUL. */
#ifndef TS_BASE_SLICE_H
#define TS_BASE_SLICE_H

#include "base/text.h"

typedef struct TsSlice {
    const char *data;
    size_t size;
} TsSlice;

static inline TsSlice ts_slice(const char *text)
{
    return (TsSlice){text, strlen(text)};
}

static inline TsSlice ts_slice_between(const char *start, const char *end)
{
    return (TsSlice){start, (size_t)(end - start)};
}

static inline void ts_slice_append(TsBuffer *out, TsSlice slice)
{
    ts_buffer_append(out, slice.data, slice.size);
}

static inline bool ts_slice_is(TsSlice slice, const char *text)
{
    return strlen(text) == slice.size && (!slice.size || memcmp(slice.data, text, slice.size) == 0);
}

static inline TsSlice ts_slice_trim_end(TsSlice slice)
{
    while (slice.size && ts_is_space(slice.data[slice.size - 1])) {
        slice.size--;
    }
    return slice;
}

static inline bool ts_slice_is_blank(TsSlice slice)
{
    return !ts_slice_trim_end(slice).size;
}

#endif
