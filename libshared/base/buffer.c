#include "base/buffer.h"

#include "base/array.h"

char *ts_buffer_reserve(TsBuffer *buffer, size_t extra)
{
    if (buffer->failed || extra >= SIZE_MAX - buffer->size ||
        !ts_array_try_grow(&buffer->data, &buffer->capacity, buffer->size + extra + 1, 1)) {
        buffer->failed = true;
        buffer->capacity = buffer->size; /* closes the fast path of ts_buffer_append */
        return NULL;
    }
    buffer->data[buffer->size] = '\0';
    return buffer->data + buffer->size;
}

void ts_buffer_printf(TsBuffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = ts_vformat(format, arguments);
    va_end(arguments);
    ts_buffer_puts(buffer, text);
    free(text);
}

void ts_buffer_truncate(TsBuffer *buffer, size_t size)
{
    if (size < buffer->size) {
        buffer->size = size;
        buffer->data[size] = '\0';
    }
}

char *ts_buffer_take(TsBuffer *buffer)
{
    char *data = buffer->data ? buffer->data : ts_alloc(1, 1);
    *buffer = (TsBuffer){0};
    return data;
}

void ts_buffer_free(TsBuffer *buffer)
{
    free(buffer->data);
    *buffer = (TsBuffer){0};
}
