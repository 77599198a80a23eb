/* The packed array behind each component store and each cached query. Whether an entity is a
 * member is known from its mask, so `rows` is never cleared. For ecs/ only. */
#ifndef TS_ECS_SPARSE_SET_H
#define TS_ECS_SPARSE_SET_H

#include "ecs/ecs.h"

void ts_sparse_set_grow(TsEcsSet *set, uint32_t count, uint32_t row_count);
void ts_sparse_set_swap(TsEcsSet *set, uint32_t a, uint32_t b);
void ts_sparse_set_copy(TsEcsSet *to, const TsEcsSet *from);
void ts_sparse_set_free(TsEcsSet *set);

/* Most components are a few words long, where a call to memcpy costs more than the copy. */
static inline void ts_sparse_set_move(char *to, const char *from, uint32_t size)
{
    if (size == 16) {
        memcpy(to, from, 16);
    } else if (size == 8) {
        memcpy(to, from, 8);
    } else {
        ts_copy(to, from, size);
    }
}

/* Returns the new member's data. */
static inline char *ts_sparse_set_append(TsEcsSet *set, TsEntity entity)
{
    if (set->count == set->capacity || entity.index >= set->row_capacity) {
        ts_sparse_set_grow(set, set->count + 1, entity.index + 1);
    }
    uint32_t row = set->count++;
    set->row_count = entity.index < set->row_count ? set->row_count : entity.index + 1;
    set->rows[entity.index] = row;
    set->entities[row] = entity;
    return set->data + (size_t)row * set->size;
}

/* The last member takes its place. */
static inline void ts_sparse_set_remove(TsEcsSet *set, uint32_t index)
{
    uint32_t row = set->rows[index];
    uint32_t last = --set->count;
    if (row != last) {
        TsEntity moved = set->entities[last];
        set->entities[row] = moved;
        set->rows[moved.index] = row;
        ts_sparse_set_move(set->data + (size_t)row * set->size,
                           set->data + (size_t)last * set->size, set->size);
    }
}

#endif
