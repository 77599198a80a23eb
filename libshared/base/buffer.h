/* A growing run of bytes, always followed by a NUL once it holds any. A zeroed buffer is empty.
 * When memory runs out it sets `failed` and ignores further writes, so a writer checks once, at
 * the end. */
#ifndef TS_BASE_BUFFER_H
#define TS_BASE_BUFFER_H

#include <string.h>

#include "base/memory.h"

typedef struct TsBuffer {
    char *data;
    size_t size, capacity;
    bool failed;
} TsBuffer;

/* Room for `extra` more bytes, or NULL. Fill some of it, then call ts_buffer_advance. */
char *ts_buffer_reserve(TsBuffer *buffer, size_t extra);

static inline void ts_buffer_advance(TsBuffer *buffer, size_t written)
{
    buffer->size += written;
    buffer->data[buffer->size] = '\0';
}

static inline void ts_buffer_append(TsBuffer *buffer, const void *bytes, size_t size)
{
    bool fits = buffer->data && size < buffer->capacity - buffer->size;
    if (size && (fits || ts_buffer_reserve(buffer, size))) {
        memcpy(buffer->data + buffer->size, bytes, size);
        ts_buffer_advance(buffer, size);
    }
}

static inline void ts_buffer_puts(TsBuffer *buffer, const char *text)
{
    ts_buffer_append(buffer, text, strlen(text));
}

static inline void ts_buffer_putc(TsBuffer *buffer, char byte)
{
    ts_buffer_append(buffer, &byte, 1);
}

/* The content as a C string, "" when empty. */
static inline const char *ts_buffer_text(const TsBuffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

/* Not for fractions, which would follow the locale: see base/number.h. */
void ts_buffer_printf(TsBuffer *buffer, const char *format, ...) TS_PRINTF(2, 3);

/* Cuts the content down to `size` bytes and keeps the storage. */
void ts_buffer_truncate(TsBuffer *buffer, size_t size);

/* Hands the content to the caller, to free(), and leaves the buffer empty. */
TS_NEVER_NULL char *ts_buffer_take(TsBuffer *buffer);

void ts_buffer_free(TsBuffer *buffer);

#endif
