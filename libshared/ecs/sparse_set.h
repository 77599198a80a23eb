/* The packed array behind each component store and each cached query. Whether an entity is a
 * member is known from its mask, so `rows` is never cleared. For ecs/ only. */
#ifndef TS_ECS_SPARSE_SET_H
#define TS_ECS_SPARSE_SET_H

#include "ecs/ecs.h"

#define EACH_BIT(bit, set)                                                                         \
    for (uint64_t rest = (set), (bit) = 0;                                                         \
         rest && ((bit) = (uint64_t)__builtin_ctzll(rest), true); rest &= rest - 1)

/* Values in a bundle start at whole words. */
static inline size_t ts_ecs_padded(size_t size)
{
    return (size + sizeof(uint64_t) - 1) & ~(sizeof(uint64_t) - 1);
}

void ts_sparse_set_grow(TsEcsSet *set, uint32_t count, uint32_t row_count);
void ts_sparse_set_swap(TsEcsSet *set, uint32_t a, uint32_t b);
void ts_sparse_set_copy(TsEcsSet *to, const TsEcsSet *from);
void ts_sparse_set_free(TsEcsSet *set);

/* Most components are a few words long, where a call to memcpy costs more than the copy. */
static inline void ts_sparse_set_write(char *to, const char *from, size_t size)
{
    if (size == 16) {
        memcpy(to, from, 16);
    } else if (size == 8) {
        memcpy(to, from, 8);
    } else {
        ts_copy(to, from, size);
    }
}

/* Fills row `to`, which is free, with the member in row `from`. */
static inline void ts_sparse_set_move(const TsEcsSet *set, uint32_t to, uint32_t from)
{
    if (to != from) {
        char *data = set->data;
        size_t size = set->size;
        TsEntity moved = set->entities[from];
        set->entities[to] = moved;
        set->rows[moved.index] = to;
        ts_sparse_set_write(data + to * size, data + from * size, size);
    }
}

/* Adds a member for which there is room, last or else last of the packed ones. Returns its data. */
static inline char *ts_sparse_set_place(TsEcsSet *set, TsEntity entity, bool packed)
{
    uint32_t row = set->count++;
    if (packed) {
        ts_sparse_set_move(set, row, set->packed);
        row = set->packed++;
    }
    set->rows[entity.index] = row;
    set->entities[row] = entity;
    return set->data + (size_t)row * set->size;
}

static inline char *ts_sparse_set_append(TsEcsSet *set, TsEntity entity)
{
    ts_sparse_set_grow(set, set->count + 1, entity.index + 1);
    return ts_sparse_set_place(set, entity, false);
}

/* The last member takes its place, or the last packed one, whose place the last member takes. */
static inline void ts_sparse_set_remove(TsEcsSet *set, uint32_t index)
{
    uint32_t row = set->rows[index];
    if (row < set->packed) {
        ts_sparse_set_move(set, row, --set->packed);
        row = set->packed;
    }
    ts_sparse_set_move(set, row, --set->count);
}

#endif
