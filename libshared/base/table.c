#include "base/table.h"

#include "base/hash.h"

static size_t home_of(const TsIndex *index, uint64_t key)
{
    return (size_t)ts_hash_integer(TS_HASH_SEED, key) & (index->capacity - 1);
}

/* The slot that holds `key`, or the free one where it belongs. */
static TsIndexSlot *probe(const TsIndex *index, uint64_t key)
{
    size_t at = home_of(index, key);
    while (index->slots[at].used && index->slots[at].key != key) {
        at = (at + 1) & (index->capacity - 1);
    }
    return &index->slots[at];
}

uint32_t *ts_index_find(const TsIndex *index, uint64_t key)
{
    if (!index->count) {
        return NULL;
    }
    TsIndexSlot *slot = probe(index, key);
    return slot->used ? &slot->value : NULL;
}

static bool grow(TsIndex *index, void *(*allocate)(size_t count, size_t size))
{
    TsIndex old = *index;
    size_t capacity = old.capacity ? old.capacity * 2 : 16;
    TsIndexSlot *slots = allocate(capacity, sizeof *slots);
    if (!slots) {
        return false;
    }
    *index = (TsIndex){slots, old.count, capacity};
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].used) {
            *probe(index, old.slots[i].key) = old.slots[i];
        }
    }
    free(old.slots);
    return true;
}

bool ts_index_try_make_room(TsIndex *index)
{
    return index->count * 2 < index->capacity || grow(index, ts_try_alloc);
}

void ts_index_set(TsIndex *index, uint64_t key, uint32_t value)
{
    if (index->count * 2 >= index->capacity) {
        grow(index, ts_alloc);
    }
    TsIndexSlot *slot = probe(index, key);
    index->count += !slot->used;
    *slot = (TsIndexSlot){key, value, 1};
}

void ts_index_remove(TsIndex *index, uint64_t key)
{
    if (!ts_index_find(index, key)) {
        return;
    }
    size_t mask = index->capacity - 1;
    size_t hole = (size_t)(probe(index, key) - index->slots);
    for (size_t at = (hole + 1) & mask; index->slots[at].used; at = (at + 1) & mask) {
        size_t from_home = (at - home_of(index, index->slots[at].key)) & mask;
        if (from_home >= ((at - hole) & mask)) {
            index->slots[hole] = index->slots[at];
            hole = at;
        }
    }
    index->slots[hole].used = 0;
    index->count--;
}

void ts_index_clear(TsIndex *index)
{
    if (index->count) {
        memset(index->slots, 0, index->capacity * sizeof(TsIndexSlot));
        index->count = 0;
    }
}

void ts_index_copy(TsIndex *to, const TsIndex *from)
{
    if (to->capacity != from->capacity) {
        to->slots = ts_realloc(to->slots, from->capacity, sizeof(TsIndexSlot));
        to->capacity = from->capacity;
    }
    ts_copy(to->slots, from->slots, from->capacity * sizeof(TsIndexSlot));
    to->count = from->count;
}

void ts_index_free(TsIndex *index)
{
    free(index->slots);
    *index = (TsIndex){0};
}

/* Strings whose hashes collide take the following index keys. Leaves `*hash` at the key found, or
 * at the free one. */
static TsTableEntry *find_entry(const TsTable *table, const char *key, uint64_t *hash)
{
    for (*hash = ts_hash_text(TS_HASH_SEED, key);; ++*hash) {
        const uint32_t *at = ts_index_find(&table->index, *hash);
        if (!at) {
            return NULL;
        }
        if (strcmp(table->entries.items[*at].key, key) == 0) {
            return &table->entries.items[*at];
        }
    }
}

TsTableEntry *ts_table_find(const TsTable *table, const char *key)
{
    uint64_t hash = 0;
    return find_entry(table, key, &hash);
}

void *ts_table_get(const TsTable *table, const char *key)
{
    const TsTableEntry *entry = ts_table_find(table, key);
    return entry ? entry->value : NULL;
}

void *ts_table_set(TsTable *table, const char *key, void *value)
{
    uint64_t hash = 0;
    TsTableEntry *entry = find_entry(table, key, &hash);
    if (entry) {
        void *old = entry->value;
        entry->value = value;
        return old;
    }
    ts_index_set(&table->index, hash, (uint32_t)table->entries.count);
    ts_array_push(&table->entries, (TsTableEntry){ts_strdup(key), value});
    return NULL;
}

void ts_table_free(TsTable *table, void (*free_value)(void *))
{
    for (size_t i = 0; i < table->entries.count; i++) {
        free(table->entries.items[i].key);
        if (free_value && table->entries.items[i].value) {
            free_value(table->entries.items[i].value);
        }
    }
    ts_array_free(&table->entries);
    ts_index_free(&table->index);
}
