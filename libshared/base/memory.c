/* For madvise, where there is one. NOLINTNEXTLINE(bugprone-reserved-identifier) */
#define _DEFAULT_SOURCE

#include "base/memory.h"

#include <stdio.h>
#include <string.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

#include "base/i18n.h"

static TS_NEVER_NULL void *or_abort(void *block)
{
    if (!block) {
        fprintf(stderr, "%s\n", _("out of memory"));
        abort();
    }
    return block;
}

void ts_memory_will_fill(void *block, size_t size)
{
#ifdef MADV_POPULATE_WRITE
    enum { PAGE = 4096, WORTHWHILE = 64 * PAGE };
    if (block && size >= WORTHWHILE) {
        size_t into_page = (uintptr_t)block % PAGE;
        madvise((char *)block - into_page, size + into_page, MADV_POPULATE_WRITE);
    }
#else
    (void)block, (void)size;
#endif
}

void *ts_try_alloc(size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes)) {
        return NULL;
    }
    return calloc(bytes ? bytes : 1, 1);
}

void *ts_alloc(size_t count, size_t size)
{
    return or_abort(ts_try_alloc(count, size));
}

void *ts_try_realloc(void *block, size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes)) {
        return NULL;
    }
    return realloc(block, bytes ? bytes : 1);
}

void *ts_realloc(void *block, size_t count, size_t size)
{
    return or_abort(ts_try_realloc(block, count, size));
}

char *ts_strndup(const char *text, size_t length)
{
    char *copy = ts_realloc(NULL, length + 1, 1);
    if (length) {
        memcpy(copy, text, length);
    }
    copy[length] = '\0';
    return copy;
}

char *ts_strdup(const char *text)
{
    return text ? ts_strndup(text, strlen(text)) : NULL;
}

char *ts_vformat(const char *format, va_list arguments)
{
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    size_t size = length > 0 ? (size_t)length + 1 : 1;
    char *text = ts_alloc(size, 1);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *ts_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = ts_vformat(format, arguments);
    va_end(arguments);
    return text;
}
