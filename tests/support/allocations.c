#include "tests/support/allocations.h"

static size_t allocations;

void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
void *counted_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *counted_realloc(void *block, size_t size) __asm__("__wrap_realloc");

void *counted_calloc(size_t count, size_t size)
{
    allocations++;
    return real_calloc(count, size);
}

void *counted_realloc(void *block, size_t size)
{
    allocations++;
    return real_realloc(block, size);
}

size_t test_take_allocations(void)
{
    size_t count = allocations;
    allocations = 0;
    return count;
}
