/* Merges the cells of a tile layer, and names those in conflict as rectangles. */
#include "base/number.h"
#include "editor/tools/merge_parts.h"
#include "map/cell_data.h"

enum { CHUNK_CELLS = TS_CHUNK_SIDE * TS_CHUNK_SIDE, RANGES_A_MESSAGE = 8 };

typedef TS_ARRAY(TsRect) Ranges;

bool ts_tile_walk_next(TsTileWalk *walk)
{
    while (walk->next < walk->cells->chunks.count * CHUNK_CELLS) {
        TsCellChunk *chunk = walk->cells->chunks.items[walk->next / CHUNK_CELLS];
        int32_t cell = (int32_t)(walk->next++ % CHUNK_CELLS);
        walk->gid = &chunk->gids[cell / TS_CHUNK_SIDE][cell % TS_CHUNK_SIDE];
        if (*walk->gid) {
            walk->at = (TsCell){chunk->corner.x + cell % TS_CHUNK_SIDE,
                                chunk->corner.y + cell / TS_CHUNK_SIDE};
            return true;
        }
    }
    return false;
}

uint32_t ts_merge_gid_at(const TsLayer *layer, TsCell at)
{
    return layer ? ts_cells_get(&layer->cells, at.x, at.y) : 0;
}

bool ts_merge_is_within(TsRect bounds, TsCell at)
{
    return at.x >= bounds.x && at.y >= bounds.y && (int64_t)at.x - bounds.x < bounds.width &&
           (int64_t)at.y - bounds.y < bounds.height;
}

TsRect ts_merge_bounds(bool infinite, int32_t width, int32_t height)
{
    return infinite ? (TsRect){INT32_MIN / 2, INT32_MIN / 2, INT32_MAX, INT32_MAX}
                    : (TsRect){0, 0, width, height};
}

static int by_row(const void *left, const void *right)
{
    const TsRect *a = left;
    const TsRect *b = right;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

/* Joins single cells into runs, and runs into the equal ones above them. */
static void join(Ranges *ranges)
{
    ts_sort(ranges->items, ranges->count, sizeof *ranges->items, by_row);
    TsIndex latest = {0};
    size_t count = 0;
    for (size_t i = 0; i < ranges->count;) {
        TsRect run = ranges->items[i++];
        while (i < ranges->count && ranges->items[i].y == run.y &&
               ranges->items[i].x == run.x + run.width) {
            run.width++;
            i++;
        }
        const uint32_t *above = ts_index_find(&latest, ts_index_key(run.x, run.width));
        if (above && ranges->items[*above].y + ranges->items[*above].height == run.y) {
            ranges->items[*above].height++;
        } else {
            ts_index_set(&latest, ts_index_key(run.x, run.width), (uint32_t)count);
            ranges->items[count++] = run;
        }
    }
    ranges->count = count;
    ts_index_free(&latest);
}

static void append_span(TsBuffer *out, int32_t start, int32_t length)
{
    ts_buffer_puts(out, ts_integer_text(start).text);
    if (length > 1) {
        ts_buffer_printf(out, "..%d", (int)(start + length - 1));
    }
}

static void report_cells(TsMerge *merge, const TsMatch *match, Ranges *ranges, bool outside)
{
    join(ranges);
    for (size_t i = 0; i < ranges->count;) {
        TsBuffer list = {0};
        size_t cells = 0;
        for (size_t end = i + RANGES_A_MESSAGE; i < end && i < ranges->count; i++) {
            TsRect range = ranges->items[i];
            ts_buffer_puts(&list, cells ? " (" : "(");
            append_span(&list, range.x, range.width);
            ts_buffer_puts(&list, ", ");
            append_span(&list, range.y, range.height);
            ts_buffer_putc(&list, ')');
            cells += (size_t)range.width * (size_t)range.height;
        }
        ts_merge_conflict(merge, ts_merge_spot(merge, match),
                          outside ? ts_ngettext("they painted %zu cell outside our map: %s",
                                                "they painted %zu cells outside our map: %s", cells)
                                  : ts_ngettext("both sides changed %zu cell: %s",
                                                "both sides changed %zu cells: %s", cells),
                          cells, ts_buffer_text(&list));
        ts_buffer_free(&list);
    }
    ts_array_free(ranges);
}

typedef struct CellMerge {
    TsMerge *merge;
    const TsLayer *base;
    TsLayer *result;
    TsRect bounds;
    Ranges contested, outside;
} CellMerge;

static void change_cell(CellMerge *work, TsCell at, uint32_t base, uint32_t theirs)
{
    TsRect cell = {at.x, at.y, 1, 1};
    if (!ts_merge_is_within(work->bounds, at)) {
        if (theirs) {
            ts_array_push(&work->outside, cell);
        }
        return;
    }
    TsVerdict verdict = ts_merge_verdict(base, ts_merge_gid_at(work->result, at), theirs);
    if (verdict == TS_BOTH_CHANGED) {
        ts_array_push(&work->contested, cell);
    } else if (verdict == TS_TAKE_THEIRS &&
               !ts_cells_set(&work->result->cells, at.x, at.y, theirs)) {
        work->merge->fault = _("out of memory");
    }
}

/* A cell that their resize cut off was not erased: the map's size decides what becomes of it. */
static void apply_changes(CellMerge *work, const TsLayer *theirs)
{
    for (TsTileWalk walk = {&theirs->cells}; ts_tile_walk_next(&walk);) {
        uint32_t base = ts_merge_gid_at(work->base, walk.at);
        if (base != *walk.gid) {
            change_cell(work, walk.at, base, *walk.gid);
        }
    }
    if (!work->base) {
        return;
    }
    for (TsTileWalk walk = {&work->base->cells}; ts_tile_walk_next(&walk);) {
        if (!ts_merge_gid_at(theirs, walk.at) &&
            ts_merge_is_within(work->merge->their_bounds, walk.at)) {
            change_cell(work, walk.at, *walk.gid, 0);
        }
    }
}

void ts_merge_cells(TsMerge *merge, const TsMatch *match)
{
    const TsMap *map = merge->maps[TS_OURS];
    const TsLayer *theirs = match->parts[TS_THEIRS];
    CellMerge work = {merge, match->parts[TS_BASE], ts_match_part(match)};
    TsLayer *result = work.result;
    work.bounds = ts_merge_bounds(map->infinite, result->width, result->height);
    if (theirs) {
        apply_changes(&work, theirs);
    }
    if (theirs && work.base && result->encoding == work.base->encoding) {
        result->encoding = theirs->encoding;
    }
    bool stores_chunks =
        !map->infinite && result->stored && result->stored->chunked && !map->loaded_infinite;
    for (TsTileWalk walk = {&result->cells}; !stores_chunks && ts_tile_walk_next(&walk);) {
        *walk.gid = ts_merge_is_within(work.bounds, walk.at) ? *walk.gid : 0;
    }
    report_cells(merge, match, &work.contested, false);
    report_cells(merge, match, &work.outside, true);
}
