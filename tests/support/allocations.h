/* The library takes all its memory through calloc and realloc, which the linker sends here when it
 * builds the core's tests. */
#ifndef TS_TESTS_SUPPORT_ALLOCATIONS_H
#define TS_TESTS_SUPPORT_ALLOCATIONS_H

#include <stddef.h>

/* How many calls there were since it was last asked. */
size_t test_take_allocations(void);

#endif
