/* Growable typed arrays. A zeroed array is empty.
 *
 *     TS_ARRAY(int) numbers = {0};
 *     ts_array_push(&numbers, 7);
 *     ts_array_free(&numbers);
 *
 * The macros evaluate the array more than once. Growing moves the items. */
#ifndef TS_BASE_ARRAY_H
#define TS_BASE_ARRAY_H

#include <string.h>

#include "base/memory.h"

#define TS_ARRAY(Type)                                                                             \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

/* The items may well be pointers. NOLINTNEXTLINE(bugprone-sizeof-expression) */
#define ts_array_item_size(array) sizeof(*(array)->items)

#define ts_array_reserve(array, wanted)                                                            \
    ((array)->items =                                                                              \
         ts_array_grown((array)->items, &(array)->capacity, (wanted), ts_array_item_size(array)))

/* For counts that come from a file: false when there is no room, and the array is unchanged. */
#define ts_array_try_reserve(array, wanted)                                                        \
    ts_array_try_grow(&(array)->items, &(array)->capacity, (wanted), ts_array_item_size(array))

#define ts_array_push(array, ...)                                                                  \
    ((void)(ts_array_reserve(array, (array)->count + 1),                                           \
            (array)->items[(array)->count] = (__VA_ARGS__), (array)->count++))

#define ts_array_insert(array, index, ...)                                                         \
    ((void)(ts_array_reserve(array, (array)->count + 1),                                           \
            ts_array_open((array)->items, (array)->count, (index), ts_array_item_size(array)),     \
            (array)->items[index] = (__VA_ARGS__), (array)->count++))

/* Keeps the order of the other items. */
#define ts_array_remove(array, index)                                                              \
    ts_array_close((array)->items, &(array)->count, (index), ts_array_item_size(array))

/* Makes `to` hold the items of `from`, reusing its storage. */
#define ts_array_copy(to, from)                                                                    \
    ((void)(ts_array_reserve(to, (from)->count), (to)->count = (from)->count,                      \
            ts_copy((to)->items, (from)->items, (from)->count * ts_array_item_size(to))))

#define ts_array_free(array)                                                                       \
    ((void)(free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0))

typedef TS_ARRAY(char *) TsStrings;

/* Frees the strings and the array. */
void ts_strings_free(TsStrings *strings);

/* A stable sort, so the result is the same with every C library. */
void ts_sort(void *items, size_t count, size_t size, int (*compare)(const void *, const void *));

/* memcpy that accepts NULL with a size of zero. */
static inline void ts_copy(void *to, const void *from, size_t size)
{
    if (size) {
        memcpy(to, from, size);
    }
}

/* The rest serves the macros. */
TS_NEVER_NULL void *ts_array_grow(void *items, size_t *capacity, size_t wanted, size_t size);
bool ts_array_try_grow(void *items_address, size_t *capacity, size_t wanted, size_t size);
void ts_array_open(void *items, size_t count, size_t index, size_t size);
void ts_array_close(void *items, size_t *count, size_t index, size_t size);

static inline void *ts_array_grown(void *items, size_t *capacity, size_t wanted, size_t size)
{
    return items && wanted <= *capacity ? items : ts_array_grow(items, capacity, wanted, size);
}

#endif
