#include "base/array.h"

#include <assert.h>

static size_t next_capacity(size_t capacity, size_t wanted)
{
    size_t doubled = capacity < 4 ? 4 : capacity * 2;
    return doubled > wanted ? doubled : wanted;
}

void *ts_array_grow(void *items, size_t *capacity, size_t wanted, size_t size)
{
    *capacity = next_capacity(*capacity, wanted);
    return ts_realloc(items, *capacity, size);
}

bool ts_array_try_grow(void *items_address, size_t *capacity, size_t wanted, size_t size)
{
    if (wanted <= *capacity) {
        return true;
    }
    void *items = NULL;
    memcpy(&items, items_address, sizeof items);
    size_t grown = next_capacity(*capacity, wanted);
    items = ts_try_realloc(items, grown, size);
    if (!items) {
        return false;
    }
    memcpy(items_address, &items, sizeof items);
    *capacity = grown;
    return true;
}

void ts_array_open(void *items, size_t count, size_t index, size_t size)
{
    assert(index <= count);
    char *at = (char *)items + index * size;
    memmove(at + size, at, (count - index) * size);
}

void ts_array_close(void *items, size_t *count, size_t index, size_t size)
{
    assert(index < *count);
    char *at = (char *)items + index * size;
    --*count;
    memmove(at, at + size, (*count - index) * size);
}

void ts_strings_free(TsStrings *strings)
{
    for (size_t i = 0; i < strings->count; i++) {
        free(strings->items[i]);
    }
    ts_array_free(strings);
}

typedef int (*Compare)(const void *, const void *);

static void merge_sort(char *items, char *spare, size_t count, size_t size, Compare compare)
{
    if (count < 2) {
        return;
    }
    size_t half = count / 2;
    char *right = items + half * size;
    merge_sort(items, spare, half, size, compare);
    merge_sort(right, spare, count - half, size, compare);
    if (compare(right - size, right) <= 0) {
        return;
    }
    memcpy(spare, items, half * size);
    const char *left = spare;
    const char *left_end = spare + half * size;
    const char *right_end = items + count * size;
    for (char *out = items; left < left_end; out += size) {
        if (right < right_end && compare(left, right) > 0) {
            memcpy(out, right, size);
            right += size;
        } else {
            memcpy(out, left, size);
            left += size;
        }
    }
}

void ts_sort(void *items, size_t count, size_t size, Compare compare)
{
    max_align_t small[128];
    size_t spare_size = count / 2 * size;
    void *large = spare_size > sizeof small ? ts_realloc(NULL, spare_size, 1) : NULL;
    merge_sort(items, large ? large : small, count, size, compare);
    free(large);
}
