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

/* For short strings that mostly differ, where a call to strcmp would cost more than the work. */
static inline bool ts_is_same_name(const char *a, const char *b)
{
    while (*a && *a == *b) {
        a++;
        b++;
    }
    return *a == *b;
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
