#include "ecs/sparse_set.h"

static uint32_t enough(uint32_t capacity, uint32_t wanted)
{
    uint32_t doubled = capacity < 8 ? 16 : capacity * 2;
    return doubled > wanted ? doubled : wanted;
}

void ts_sparse_set_grow(TsEcsSet *set, uint32_t count, uint32_t row_count)
{
    if (count > set->capacity) {
        set->capacity = enough(set->capacity, count);
        set->entities = ts_realloc(set->entities, set->capacity, sizeof *set->entities);
        set->data = ts_realloc(set->data, set->capacity, set->size);
    }
    if (row_count > set->row_capacity) {
        set->row_capacity = enough(set->row_capacity, row_count);
        set->rows = ts_realloc(set->rows, set->row_capacity, sizeof *set->rows);
    }
    set->row_count = row_count > set->row_count ? row_count : set->row_count;
}

void ts_sparse_set_swap(TsEcsSet *set, uint32_t a, uint32_t b)
{
    TsEntity first = set->entities[a];
    TsEntity second = set->entities[b];
    set->entities[a] = second;
    set->entities[b] = first;
    set->rows[first.index] = b;
    set->rows[second.index] = a;

    char *left = set->data + (size_t)a * set->size;
    char *right = set->data + (size_t)b * set->size;
    uint32_t at = 0;
    for (; at + sizeof(uint64_t) <= set->size; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, left + at, sizeof word);
        memcpy(left + at, right + at, sizeof word);
        memcpy(right + at, &word, sizeof word);
    }
    for (; at < set->size; at++) {
        char byte = left[at];
        left[at] = right[at];
        right[at] = byte;
    }
}

void ts_sparse_set_copy(TsEcsSet *to, const TsEcsSet *from)
{
    to->count = from->count;
    to->packed = from->packed;
    to->row_count = from->count ? from->row_count : 0;
    ts_sparse_set_grow(to, to->count, to->row_count);
    ts_copy(to->rows, from->rows, to->row_count * sizeof *to->rows);
    ts_copy(to->entities, from->entities, to->count * sizeof *to->entities);
    ts_copy(to->data, from->data, (size_t)to->count * to->size);
}

void ts_sparse_set_free(TsEcsSet *set)
{
    free(set->rows);
    free(set->entities);
    free(set->data);
    *set = (TsEcsSet){0};
}
