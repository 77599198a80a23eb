/* Plans how a tile layer's cells are stored, and spells them. */
#include "base/number.h"
#include "map/cell_data.h"
#include "map/writer.h"

enum { LONGEST_GID = 10, LARGEST_NEW_CHUNK = 1024 };

/* A block's cells, fetched a band of chunks at a time. */
typedef struct Rows {
    const TsCellBlock *block;
    int32_t done;
    TsRect band;
    uint32_t *gids;
} Rows;

/* NULL after the last row, and when memory runs out, which fails `out`. */
static const uint32_t *next_row(Rows *rows, TsBuffer *out)
{
    TsRect rect = rows->block->rect;
    if (!rows->gids && !ts_rect_is_empty(rect)) {
        size_t height = (size_t)(rect.height < TS_CHUNK_SIDE ? rect.height : TS_CHUNK_SIDE);
        rows->gids = ts_try_realloc(NULL, (size_t)rect.width, height * sizeof *rows->gids);
        out->failed |= !rows->gids;
    }
    if (!rows->gids || rows->done == rect.height || out->failed) {
        free(rows->gids);
        return NULL;
    }
    int32_t y = rect.y + rows->done;
    if (rows->done++ % TS_CHUNK_SIDE == 0) {
        rows->band = ts_rect_intersection(rect, (TsRect){rect.x, y, rect.width, TS_CHUNK_SIDE});
        ts_cells_get_rect(&rows->block->layer->cells, rows->band, rows->gids);
    }
    return rows->gids + (size_t)(y - rows->band.y) * (size_t)rect.width;
}

static char *put_gid(char *out, uint32_t gid)
{
    size_t length = 1;
    for (uint32_t rest = gid; rest >= 10; rest /= 10) {
        length++;
    }
    for (char *digit = out + length; digit > out; gid /= 10) {
        *--digit = (char)('0' + gid % 10);
    }
    return out + length;
}

void ts_cell_block_append_csv(const TsCellBlock *block, TsCellLayout layout, TsBuffer *out)
{
    size_t width = (size_t)block->rect.width;
    size_t comma_size = layout.spaced ? 2 : 1;
    Rows rows = {block};
    for (const uint32_t *row = NULL; (row = next_row(&rows, out));) {
        ts_buffer_puts(out, rows.done > 1 ? layout.row_end : "");
        char *start = ts_buffer_reserve(out, width * (LONGEST_GID + 2));
        char *next = start;
        for (size_t x = 0; start && x < width; x++) {
            next = put_gid(next, row[x]);
            next[0] = ',';
            next[1] = ' ';
            next += comma_size;
        }
        if (start) {
            ts_buffer_advance(out, (size_t)(next - start) - comma_size);
        }
    }
}

void ts_cell_block_patch(const TsCellBlock *block, TsSlice source, TsBuffer *out)
{
    const char *copied = source.data;
    const char *at = source.data;
    const char *end = source.data + source.size;
    Rows rows = {block};
    for (const uint32_t *row = NULL; (row = next_row(&rows, out));) {
        for (int32_t x = 0; x < block->rect.width; x++) {
            uint32_t gid = 0;
            const char *digits = ts_cell_data_scan(&at, end, at == source.data, &gid);
            if (digits && gid != row[x]) {
                ts_slice_append(out, ts_slice_between(copied, digits));
                ts_buffer_puts(out, ts_integer_text(row[x]).text);
                copied = at;
            }
        }
    }
    ts_slice_append(out, ts_slice_between(copied, end));
}

void ts_cell_block_append_base64(TsWriter *writer, const TsCellBlock *block, TsBuffer *out)
{
    size_t count = ts_cell_count(block->rect);
    uint32_t *gids = writer->out->failed ? NULL : ts_try_realloc(NULL, count, sizeof *gids);
    TsBuffer packed = {.failed = !gids};
    if (gids) {
        ts_cells_get_rect(&block->layer->cells, block->rect, gids);
        ts_cell_data_swap(gids, count);
        ts_pack_bytes(&writer->packer, (TsPacking)(block->layer->encoding - TS_CELLS_BASE64),
                      (TsSlice){(const char *)gids, count * sizeof *gids}, &packed);
    }
    free(gids);
    ts_base64_append(out, (TsSlice){packed.data, packed.size});
    out->failed |= packed.failed;
    ts_buffer_free(&packed);
}

bool ts_cell_block_is_unchanged(TsWriter *writer, const TsCellBlock *block)
{
    if (!block->fits_source || writer->out->failed) {
        return false;
    }
    const TsLayer *layer = block->layer;
    TsBuffer source = {0};
    bool same = true;
    if (layer->encoding == TS_CELLS_CSV) {
        ts_cell_block_patch(block, block->text, &source);
        same = source.size == block->text.size && !source.failed &&
               (!source.data || memcmp(source.data, block->text.data, source.size) == 0);
    } else if (ts_cell_data_unpack(&writer->packer, layer->stored->packing, block->text,
                                   ts_cell_count(block->rect), &source)) {
        same = false;
    } else {
        size_t size = (size_t)block->rect.width * sizeof(uint32_t);
        Rows rows = {block};
        for (const uint32_t *row = NULL; (row = next_row(&rows, writer->out));) {
            same = same && memcmp(row, source.data + size * (size_t)(rows.done - 1), size) == 0;
        }
    }
    ts_buffer_free(&source);
    return same;
}

/* Planning */

static bool is_blank(const TsWriter *writer, const TsCellBlock *block)
{
    if (!block->layer->cells.chunks.count) {
        return true;
    }
    uint32_t any = 0;
    Rows rows = {block};
    for (const uint32_t *row = NULL; (row = next_row(&rows, writer->out));) {
        for (int32_t x = 0; x < block->rect.width; x++) {
            any |= row[x];
        }
    }
    return !any;
}

static TsCellBlock plan_block(const TsWriter *writer, const TsLayer *layer, TsCellBlock source,
                              TsRect rect)
{
    bool kept = writer->keeps_source && layer->stored && source.origin.line &&
                layer->stored->encoding == layer->encoding &&
                memcmp(&source.rect, &rect, sizeof rect) == 0;
    TsCellBlock block = source;
    block.layer = layer;
    block.rect = rect;
    block.fits_source = kept && !source.omitted;
    block.omitted = writer->keeps_source && source.omitted && is_blank(writer, &block);
    return block;
}

static int by_position(const void *left, const void *right)
{
    TsRect a = (*(const TsCellBlock *const *)left)->rect;
    TsRect b = (*(const TsCellBlock *const *)right)->rect;
    return a.y != b.y ? (a.y > b.y) - (a.y < b.y) : (a.x > b.x) - (a.x < b.x);
}

typedef TS_ARRAY(TsCellBlock *) Blocks;

static int32_t chunk_start(int32_t coordinate, int32_t side)
{
    return coordinate - (coordinate % side + side) % side;
}

static int32_t chunk_side(int32_t wanted)
{
    return wanted > 0 && wanted <= LARGEST_NEW_CHUNK ? wanted : TS_CHUNK_SIDE;
}

static void erase(TsCells *cells, TsRect rect)
{
    rect = ts_rect_intersection(rect, cells->extent);
    uint32_t *zeros = ts_try_alloc(ts_cell_count(rect), sizeof *zeros);
    if (zeros) { /* otherwise some cells are stored twice, which is harmless */
        ts_cells_set_rect(cells, rect, zeros);
    }
    free(zeros);
}

/* Adds chunks, in Tiled's order, for the tiles of `rest`, and takes them out of it. */
static void plan_new_chunks(TsWriter *writer, const TsLayer *layer, TsCells *rest, Blocks *added)
{
    int32_t width = chunk_side(writer->map->settings.chunk.width);
    int32_t height = chunk_side(writer->map->settings.chunk.height);
    for (size_t i = 0; i < rest->chunks.count; i++) {
        const TsCellChunk *chunk = rest->chunks.items[i];
        for (int32_t cell = 0; cell < TS_CHUNK_SIDE * TS_CHUNK_SIDE; cell++) {
            TsCell at = {cell % TS_CHUNK_SIDE, cell / TS_CHUNK_SIDE};
            if (chunk->gids[at.y][at.x]) {
                TsCellBlock *block = TS_ARENA_NEW(&writer->scratch, TsCellBlock, 1);
                block->layer = layer;
                block->rect = (TsRect){chunk_start(chunk->corner.x + at.x, width),
                                       chunk_start(chunk->corner.y + at.y, height), width, height};
                ts_array_push(added, block);
                erase(rest, block->rect);
            }
        }
    }
    ts_sort(added->items, added->count, sizeof(TsCellBlock *), by_position);
}

/* The source's chunks stay, unless their last tile has been erased. New ones go between them. */
static void plan_chunks(TsWriter *writer, const TsLayer *layer, TsCellData *plan)
{
    TsCells rest = {0};
    writer->out->failed |= !ts_cells_copy(&rest, &layer->cells);
    Blocks kept = {0};
    for (size_t i = 0; i < plan->chunks.count; i++) {
        const TsCellBlock *source = plan->chunks.items[i];
        TsCellBlock block = plan_block(writer, layer, *source, source->rect);
        if (source->blank || !is_blank(writer, &block)) {
            ts_array_push(&kept, ts_arena_copy(&writer->scratch, &block, 1, sizeof block));
            erase(&rest, block.rect);
        }
    }
    Blocks added = {0};
    plan_new_chunks(writer, layer, &rest, &added);
    plan->chunks.count = kept.count + added.count;
    plan->chunks.items = TS_ARENA_NEW(&writer->scratch, TsCellBlock *, plan->chunks.count);
    for (size_t old = 0, fresh = 0; old + fresh < plan->chunks.count;) {
        bool take_new =
            old == kept.count ||
            (fresh < added.count && by_position(&added.items[fresh], &kept.items[old]) < 0);
        TsCellBlock **place = &plan->chunks.items[old + fresh];
        *place = take_new ? added.items[fresh++] : kept.items[old++];
    }
    ts_array_free(&added);
    ts_array_free(&kept);
    ts_cells_free(&rest);
}

/* A few programs store chunks in a finite map, or one block in an infinite map. */
static bool needs_chunks(const TsWriter *writer, const TsLayer *layer)
{
    const TsMap *map = writer->map;
    const TsCellData *stored = layer->stored;
    if (!stored || map->infinite != map->loaded_infinite) {
        return map->infinite;
    }
    if (!map->infinite || stored->chunked || stored->whole.omitted) {
        return map->infinite || stored->chunked;
    }
    TsCells rest = {0};
    writer->out->failed |= !ts_cells_copy(&rest, &layer->cells);
    erase(&rest, stored->whole.rect);
    bool outgrown = !ts_rect_is_empty(ts_cells_used(&rest));
    ts_cells_free(&rest);
    return outgrown;
}

static void plan_bounds(const TsWriter *writer, TsLayer *stand_in, TsCellData *plan)
{
    if (writer->json && writer->map->infinite) {
        TsRect used = ts_cells_used(&stand_in->cells);
        bool same = writer->keeps_source && stand_in->stored &&
                    memcmp(&used, &plan->used, sizeof used) == 0;
        plan->bounds = same ? plan->bounds : used;
        stand_in->width = plan->bounds.width;
        stand_in->height = plan->bounds.height;
    }
}

const void *ts_prepare_tile_layer(TsWriter *writer, const void *part)
{
    const TsLayer *layer = part;
    ts_writer_heed(writer);
    if (!layer->stored && layer->origin.node && writer->keeps_source &&
        ts_rect_is_empty(ts_cells_used(&layer->cells))) {
        return layer;
    }
    TsCellData plan = layer->stored ? *layer->stored : (TsCellData){0};
    if (!layer->stored || layer->encoding != plan.encoding) {
        bool binary = layer->encoding >= TS_CELLS_BASE64;
        plan.packing = binary ? (TsPacking)(layer->encoding - TS_CELLS_BASE64) : TS_PACKING_NONE;
        plan.notation = layer->encoding == TS_CELLS_XML ? TS_NOTATION_XML : TS_NOTATION_CSV;
        plan.notation = binary ? TS_NOTATION_BASE64 : plan.notation;
    }
    if (writer->json && plan.notation == TS_NOTATION_XML) {
        plan.notation = TS_NOTATION_CSV;
    }
    TsLayer *stand_in = ts_arena_copy(&writer->scratch, layer, 1, sizeof *layer);
    plan.chunked = needs_chunks(writer, layer);
    if (plan.chunked) {
        plan_chunks(writer, layer, &plan);
        plan_bounds(writer, stand_in, &plan);
    } else {
        bool moves = writer->map->infinite != writer->map->loaded_infinite;
        plan.chunks.count = 0;
        plan.bounds = (TsRect){moves ? 0 : plan.bounds.x, moves ? 0 : plan.bounds.y, layer->width,
                               layer->height};
        plan.whole = plan_block(writer, layer, plan.whole, plan.bounds);
    }
    stand_in->stored = ts_arena_copy(&writer->scratch, &plan, 1, sizeof plan);
    return stand_in;
}
