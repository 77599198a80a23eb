#include "editor/document/area.h"

enum { LAST = TS_CHUNK_SIDE - 1, CHUNK_CELLS = TS_CHUNK_SIDE * TS_CHUNK_SIDE };

void ts_area_clear(TsArea *area)
{
    ts_array_free(&area->chunks);
    ts_index_free(&area->index);
}

const TsAreaChunk *ts_area_find_chunk(const TsArea *area, TsCell corner)
{
    const uint32_t *place = ts_index_find(&area->index, ts_index_key(corner.x, corner.y));
    return place ? &area->chunks.items[*place] : NULL;
}

TsAreaChunk *ts_area_make_chunk(TsArea *area, TsCell corner)
{
    const uint32_t *place = ts_index_find(&area->index, ts_index_key(corner.x, corner.y));
    if (place) {
        return &area->chunks.items[*place];
    }
    ts_index_set(&area->index, ts_index_key(corner.x, corner.y), (uint32_t)area->chunks.count);
    ts_array_push(&area->chunks, (TsAreaChunk){corner});
    return &area->chunks.items[area->chunks.count - 1];
}

TsAreaChunk ts_area_chunk_within(TsCell corner, TsRect rect)
{
    TsAreaChunk chunk = {corner};
    TsRect part = ts_rect_intersection(rect, ts_chunk_rect(corner));
    for (int32_t y = 0; part.width > 0 && y < part.height; y++) {
        chunk.rows[part.y - corner.y + y] =
            (uint16_t)(((1U << part.width) - 1) << (part.x - corner.x));
    }
    return chunk;
}

bool ts_area_has(const TsArea *area, TsCell cell)
{
    const TsAreaChunk *chunk = ts_area_find_chunk(area, ts_chunk_corner(cell));
    return chunk && chunk->rows[cell.y & LAST] >> (cell.x & LAST) & 1;
}

bool ts_area_is_empty(const TsArea *area)
{
    return !ts_area_next(&(TsAreaWalk){area});
}

size_t ts_area_count(const TsArea *area)
{
    size_t count = 0;
    for (size_t i = 0; i < area->chunks.count; i++) {
        for (int y = 0; y < TS_CHUNK_SIDE; y++) {
            count += (size_t)__builtin_popcount(area->chunks.items[i].rows[y]);
        }
    }
    return count;
}

static TsRect bounds_of(const TsAreaChunk *chunk)
{
    unsigned columns = 0;
    unsigned rows = 0;
    for (int y = 0; y < TS_CHUNK_SIDE; y++) {
        columns |= chunk->rows[y];
        rows |= chunk->rows[y] ? 1U << y : 0;
    }
    if (!rows) {
        return (TsRect){0};
    }
    int left = g_bit_nth_lsf(columns, -1);
    int top = g_bit_nth_lsf(rows, -1);
    return (TsRect){chunk->corner.x + left, chunk->corner.y + top,
                    (int32_t)g_bit_storage(columns) - left, (int32_t)g_bit_storage(rows) - top};
}

TsRect ts_area_bounds(const TsArea *area)
{
    TsRect bounds = {0};
    for (size_t i = 0; i < area->chunks.count; i++) {
        bounds = ts_rect_union(bounds, bounds_of(&area->chunks.items[i]));
    }
    return bounds;
}

bool ts_area_next(TsAreaWalk *walk)
{
    while (walk->next < walk->area->chunks.count * CHUNK_CELLS) {
        const TsAreaChunk *chunk = &walk->area->chunks.items[walk->next / CHUNK_CELLS];
        int32_t x = (int32_t)(walk->next % TS_CHUNK_SIDE);
        int32_t y = (int32_t)(walk->next / TS_CHUNK_SIDE % TS_CHUNK_SIDE);
        unsigned rest = (unsigned)chunk->rows[y] >> x;
        walk->next += rest ? 1 : (size_t)(TS_CHUNK_SIDE - x);
        if (rest & 1) {
            walk->cell = (TsCell){chunk->corner.x + x, chunk->corner.y + y};
            return true;
        }
    }
    return false;
}

void ts_area_add(TsArea *area, TsCell cell)
{
    ts_area_make_chunk(area, ts_chunk_corner(cell))->rows[cell.y & LAST] |=
        (uint16_t)(1U << (cell.x & LAST));
}

static void add_chunk(TsArea *area, const TsAreaChunk *added)
{
    TsAreaChunk *chunk = ts_area_make_chunk(area, added->corner);
    for (int y = 0; y < TS_CHUNK_SIDE; y++) {
        chunk->rows[y] |= added->rows[y];
    }
}

void ts_area_add_rect(TsArea *area, TsRect rect)
{
    TsCell first = ts_chunk_corner((TsCell){rect.x, rect.y});
    for (int32_t y = first.y; rect.width > 0 && y < rect.y + rect.height; y += TS_CHUNK_SIDE) {
        for (int32_t x = first.x; x < rect.x + rect.width; x += TS_CHUNK_SIDE) {
            TsAreaChunk part = ts_area_chunk_within((TsCell){x, y}, rect);
            add_chunk(area, &part);
        }
    }
}

static void mask_chunk(TsAreaChunk *chunk, const TsAreaChunk *mask, bool inverted)
{
    for (int y = 0; y < TS_CHUNK_SIDE; y++) {
        uint16_t bits = mask ? mask->rows[y] : 0;
        chunk->rows[y] &= (uint16_t)(inverted ? ~bits : bits);
    }
}

void ts_area_combine(TsArea *area, const TsArea *other, TsAreaMode mode)
{
    if (mode == TS_AREA_REPLACE) {
        ts_area_clear(area);
    }
    for (size_t i = 0; mode <= TS_AREA_ADD && i < other->chunks.count; i++) {
        add_chunk(area, &other->chunks.items[i]);
    }
    for (size_t i = 0; mode > TS_AREA_ADD && i < area->chunks.count; i++) {
        TsAreaChunk *chunk = &area->chunks.items[i];
        mask_chunk(chunk, ts_area_find_chunk(other, chunk->corner), mode == TS_AREA_SUBTRACT);
    }
}

void ts_area_clip(TsArea *area, TsRect rect)
{
    for (size_t i = 0; i < area->chunks.count; i++) {
        TsAreaChunk mask = ts_area_chunk_within(area->chunks.items[i].corner, rect);
        mask_chunk(&area->chunks.items[i], &mask, false);
    }
}
