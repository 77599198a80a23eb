/* Hash tables. TsTable maps strings, which it copies, to pointers; TsIndex maps 64-bit keys to
 * 32-bit values and holds no pointer but its storage. A zeroed table is empty. */
#ifndef TS_BASE_TABLE_H
#define TS_BASE_TABLE_H

#include "base/array.h"

typedef struct TsIndexSlot {
    uint64_t key;
    uint32_t value;
    uint32_t used;
} TsIndexSlot;

typedef struct TsIndex {
    TsIndexSlot *slots;
    size_t count, capacity;
} TsIndex;

/* The value's place, valid until the next change, or NULL. */
uint32_t *ts_index_find(const TsIndex *index, uint64_t key);
void ts_index_set(TsIndex *index, uint64_t key, uint32_t value);
void ts_index_remove(TsIndex *index, uint64_t key);
void ts_index_clear(TsIndex *index);
void ts_index_copy(TsIndex *to, const TsIndex *from);
void ts_index_free(TsIndex *index);

/* For keys that come from a file: false when memory would run out on setting one more. */
bool ts_index_try_make_room(TsIndex *index);

/* One key for a pair of signed coordinates. */
static inline uint64_t ts_index_key(int32_t x, int32_t y)
{
    return (uint64_t)(uint32_t)y << 32 | (uint32_t)x;
}

typedef struct TsTableEntry {
    char *key;
    void *value;
} TsTableEntry;

/* `entries` may be read; they stand in the order in which their keys were first set. */
typedef struct TsTable {
    TS_ARRAY(TsTableEntry) entries;
    TsIndex index;
} TsTable;

TsTableEntry *ts_table_find(const TsTable *table, const char *key);

/* NULL for a key that is absent. */
void *ts_table_get(const TsTable *table, const char *key);

/* Returns the value that was replaced, if any. */
void *ts_table_set(TsTable *table, const char *key, void *value);

/* `free_value` may be NULL. It is not called for NULL values. */
void ts_table_free(TsTable *table, void (*free_value)(void *));

#endif
