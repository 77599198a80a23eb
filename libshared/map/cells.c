#include "map/cells.h"

static int32_t within_chunk(int32_t coordinate)
{
    return (int32_t)((uint32_t)coordinate % TS_CHUNK_SIDE);
}

static TsCell corner_of(int32_t x, int32_t y)
{
    return (TsCell){x - within_chunk(x), y - within_chunk(y)};
}

static TsRect rect_of(const TsCellChunk *chunk)
{
    return (TsRect){chunk->corner.x, chunk->corner.y, TS_CHUNK_SIDE, TS_CHUNK_SIDE};
}

static TsCellChunk *find_chunk(const TsCells *cells, TsCell corner)
{
    const uint32_t *place = ts_index_find(&cells->index, ts_index_key(corner.x, corner.y));
    return place ? cells->chunks.items[*place] : NULL;
}

static TsCellChunk *add_chunk(TsCells *cells, TsCell corner)
{
    TsCellChunk *chunk = ts_arena_try_alloc(&cells->arena, 1, sizeof *chunk);
    if (!chunk || !ts_array_try_reserve(&cells->chunks, cells->chunks.count + 1) ||
        !ts_index_try_make_room(&cells->index)) {
        return NULL;
    }
    chunk->corner = corner;
    ts_index_set(&cells->index, ts_index_key(corner.x, corner.y), (uint32_t)cells->chunks.count);
    ts_array_push(&cells->chunks, chunk);
    cells->extent = ts_rect_union(cells->extent, rect_of(chunk));
    return chunk;
}

const TsCellChunk *ts_cells_chunk(const TsCells *cells, int32_t x, int32_t y)
{
    return find_chunk(cells, corner_of(x, y));
}

uint32_t ts_cells_get(const TsCells *cells, int32_t x, int32_t y)
{
    const TsCellChunk *chunk = ts_cells_chunk(cells, x, y);
    return chunk ? chunk->gids[within_chunk(y)][within_chunk(x)] : 0;
}

bool ts_cells_set(TsCells *cells, int32_t x, int32_t y, uint32_t gid)
{
    TsCellChunk *chunk = find_chunk(cells, corner_of(x, y));
    if (!chunk && gid) {
        chunk = add_chunk(cells, corner_of(x, y));
    }
    if (chunk) {
        chunk->gids[within_chunk(y)][within_chunk(x)] = gid;
    }
    return chunk || !gid;
}

/* Steps through the pieces into which chunk borders cut `rect`. Start with an empty piece. */
static bool next_piece(TsRect rect, TsRect *piece)
{
    if (ts_rect_is_empty(rect)) {
        return false;
    }
    TsCell at = {piece->x + piece->width, piece->y};
    if (!piece->width) {
        at = (TsCell){rect.x, rect.y};
    } else if (at.x == rect.x + rect.width) {
        at = (TsCell){rect.x, piece->y + piece->height};
    }
    TsCell corner = corner_of(at.x, at.y);
    *piece = ts_rect_intersection(rect, (TsRect){corner.x, corner.y, TS_CHUNK_SIDE, TS_CHUNK_SIDE});
    return at.y < rect.y + rect.height;
}

static size_t offset_in(TsRect rect, TsRect piece)
{
    return (size_t)(piece.y - rect.y) * (size_t)rect.width + (size_t)(piece.x - rect.x);
}

static void copy_piece(uint32_t *to, size_t to_stride, const uint32_t *from, size_t from_stride,
                       TsRect piece)
{
    for (size_t y = 0; y < (size_t)piece.height; y++) {
        if (piece.width == TS_CHUNK_SIDE) { /* a constant size is copied without a call */
            memcpy(to + y * to_stride, from + y * from_stride, TS_CHUNK_SIDE * sizeof *to);
        } else {
            memcpy(to + y * to_stride, from + y * from_stride, (size_t)piece.width * sizeof *to);
        }
    }
}

static bool is_blank(const uint32_t *gids, size_t stride, TsRect piece)
{
    uint32_t any = 0;
    for (size_t y = 0; !any && y < (size_t)piece.height; y++) {
        for (size_t x = 0; x < (size_t)piece.width; x++) {
            any |= gids[y * stride + x];
        }
    }
    return !any;
}

static uint32_t *start_in(TsCellChunk *chunk, TsRect piece)
{
    return (uint32_t *)chunk->gids + offset_in(rect_of(chunk), piece);
}

void ts_cells_get_rect(const TsCells *cells, TsRect rect, uint32_t *gids)
{
    static const uint32_t BLANK_ROW[TS_CHUNK_SIDE] = {0};
    for (TsRect piece = {0}; next_piece(rect, &piece);) {
        TsCellChunk *chunk = find_chunk(cells, corner_of(piece.x, piece.y));
        copy_piece(gids + offset_in(rect, piece), (size_t)rect.width,
                   chunk ? start_in(chunk, piece) : BLANK_ROW, chunk ? TS_CHUNK_SIDE : 0, piece);
    }
}

bool ts_cells_set_rect(TsCells *cells, TsRect rect, const uint32_t *gids)
{
    for (TsRect piece = {0}; next_piece(rect, &piece);) {
        const uint32_t *from = gids + offset_in(rect, piece);
        TsCell corner = corner_of(piece.x, piece.y);
        TsCellChunk *chunk = find_chunk(cells, corner);
        if (!chunk && is_blank(from, (size_t)rect.width, piece)) {
            continue;
        }
        chunk = chunk ? chunk : add_chunk(cells, corner);
        if (!chunk) {
            return false;
        }
        copy_piece(start_in(chunk, piece), TS_CHUNK_SIDE, from, (size_t)rect.width, piece);
    }
    return true;
}

TsRect ts_cells_used(const TsCells *cells)
{
    TsRect used = {0};
    for (size_t i = 0; i < cells->chunks.count; i++) {
        const TsCellChunk *chunk = cells->chunks.items[i];
        if (!is_blank((const uint32_t *)chunk->gids, TS_CHUNK_SIDE, rect_of(chunk))) {
            used = ts_rect_union(used, rect_of(chunk));
        }
    }
    return used;
}

bool ts_cells_copy(TsCells *to, const TsCells *from)
{
    for (size_t i = 0; i < from->chunks.count; i++) {
        const TsCellChunk *chunk = from->chunks.items[i];
        if (!ts_cells_set_rect(to, rect_of(chunk), (const uint32_t *)chunk->gids)) {
            return false;
        }
    }
    return true;
}

void ts_cells_free(TsCells *cells)
{
    ts_array_free(&cells->chunks);
    ts_index_free(&cells->index);
    ts_arena_free(&cells->arena);
    cells->extent = (TsRect){0};
}
