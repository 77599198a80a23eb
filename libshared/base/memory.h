/* Heap memory. The plain calls are for sizes that the program chooses, and abort when even those
 * fail. A size that comes from a file goes through a ts_try_ call, whose failure is an error to
 * report. Everything is released with free(). */
#ifndef TS_BASE_MEMORY_H
#define TS_BASE_MEMORY_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#define TS_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#ifdef _WIN32
#define TS_PRINTF(format_at, first_at) __attribute__((format(gnu_printf, format_at, first_at)))
#else
#define TS_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#endif
#define TS_NEVER_NULL __attribute__((returns_nonnull))
#define TS_NEW(Type) ((Type *)ts_alloc(1, sizeof(Type)))

/* Zeroed room for `count` items. */
TS_NEVER_NULL void *ts_alloc(size_t count, size_t size);
void *ts_try_alloc(size_t count, size_t size);

/* Resizes without zeroing. On failure ts_try_realloc leaves `block` as it was. */
TS_NEVER_NULL void *ts_realloc(void *block, size_t count, size_t size);
void *ts_try_realloc(void *block, size_t count, size_t size);

/* A hint that lets the system provide all the pages at once. Taking them one fault at a time can be
 * a third of the cost of loading a large file. */
void ts_memory_will_fill(void *block, size_t size);

/* A copy of NULL is NULL. */
char *ts_strdup(const char *text);
TS_NEVER_NULL char *ts_strndup(const char *text, size_t length);
TS_NEVER_NULL char *ts_format(const char *format, ...) TS_PRINTF(1, 2);
TS_NEVER_NULL char *ts_vformat(const char *format, va_list arguments) TS_PRINTF(1, 0);

#endif
