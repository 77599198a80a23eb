#include "editor/document/box_index.h"

/* The boxes are ordered by their squares in a grid of this many each way. */
enum { BLOCK = 64, SQUARES = 32 };

void ts_box_index_free(TsBoxIndex *index)
{
    ts_array_free(&index->boxes);
    ts_array_free(&index->places);
    ts_array_free(&index->blocks);
}

void ts_box_index_add(TsBoxIndex *index, TsBox box)
{
    ts_array_push(&index->boxes, (TsPackedBox){box, (uint32_t)index->boxes.count});
}

/* Every other row runs backwards, so that a block never spans the whole width. */
static size_t square_of(TsBox all, TsBox box)
{
    TsVec at = ts_vec_sub(box.min, all.min);
    size_t x = (size_t)ts_clamp(at.x / ts_box_size(all).x * SQUARES, 0, SQUARES - 1);
    size_t y = (size_t)ts_clamp(at.y / ts_box_size(all).y * SQUARES, 0, SQUARES - 1);
    return y * SQUARES + (y % 2 ? SQUARES - 1 - x : x);
}

void ts_box_index_pack(TsBoxIndex *index)
{
    size_t count = index->boxes.count;
    TsBox all = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    uint32_t starts[SQUARES * SQUARES + 1] = {0};
    for (size_t i = 0; i < count; i++) {
        all = ts_box_including(all, index->boxes.items[i].box.min);
    }
    for (size_t i = 0; i < count; i++) {
        starts[square_of(all, index->boxes.items[i].box) + 1]++;
    }
    for (size_t i = 1; i < TS_COUNT(starts); i++) {
        starts[i] += starts[i - 1];
    }
    TsBoxIndex packed = {0};
    ts_array_copy(&packed.boxes, &index->boxes);
    ts_array_reserve(&packed.places, count);
    packed.places.count = count;
    for (size_t i = 0; i < count; i++) {
        uint32_t place = starts[square_of(all, index->boxes.items[i].box)]++;
        packed.boxes.items[place] = index->boxes.items[i];
        packed.places.items[index->boxes.items[i].number] = place;
    }
    for (size_t first = 0; first < count; first += BLOCK) {
        TsBox bounds = packed.boxes.items[first].box;
        for (size_t i = first + 1; i < count && i < first + BLOCK; i++) {
            bounds = ts_box_union(bounds, packed.boxes.items[i].box);
        }
        ts_array_push(&packed.blocks, bounds);
    }
    ts_box_index_free(index);
    *index = packed;
}

void ts_box_index_move(TsBoxIndex *index, uint32_t number, TsBox box)
{
    uint32_t place = index->places.items[number];
    index->boxes.items[place].box = box;
    index->blocks.items[place / BLOCK] = ts_box_union(index->blocks.items[place / BLOCK], box);
}

static int by_number(const void *a, const void *b)
{
    uint32_t one = *(const uint32_t *)a;
    uint32_t other = *(const uint32_t *)b;
    return (one > other) - (one < other);
}

void ts_box_index_find(const TsBoxIndex *index, TsBox box, TsBoxNumbers *found)
{
    size_t before = found->count;
    for (size_t block = 0; block < index->blocks.count; block++) {
        size_t end = ts_box_touches(index->blocks.items[block], box) ? (block + 1) * BLOCK : 0;
        for (size_t i = block * BLOCK; i < end && i < index->boxes.count; i++) {
            if (ts_box_touches(index->boxes.items[i].box, box)) {
                ts_array_push(found, index->boxes.items[i].number);
            }
        }
    }
    if (found->count > before) {
        ts_sort(found->items + before, found->count - before, sizeof *found->items, by_number);
    }
}
