/* Merges the cells of a tile layer and how they are stored, and names those in conflict as
 * rectangles. */
#include "base/number.h"
#include "editor/tools/merge_parts.h"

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

typedef enum Trouble { CONTESTED, OUTSIDE, UNKNOWN } Trouble;

static const char *describe(TsMerge *merge, Trouble trouble, size_t cells, const char *list)
{
    if (trouble == UNKNOWN) {
        return ts_merge_text(merge,
                             ts_ngettext("the unknown content at %zu cell is not merged: %s",
                                         "the unknown content at %zu cells is not merged: %s",
                                         cells),
                             cells, list);
    }
    return ts_merge_text(merge,
                         trouble == OUTSIDE
                             ? ts_ngettext("they painted %zu cell outside our map: %s",
                                           "they painted %zu cells outside our map: %s", cells)
                             : ts_ngettext("both sides changed %zu cell: %s",
                                           "both sides changed %zu cells: %s", cells),
                         cells, list);
}

static void report_cells(TsMerge *merge, const TsMatch *match, Ranges *ranges, Trouble trouble)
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
        ts_merge_note(merge, TS_ERROR, ts_merge_spot(merge, match),
                      describe(merge, trouble, cells, ts_buffer_text(&list)));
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
    bool stores_chunks =
        !map->infinite && result->stored && result->stored->chunked && !map->loaded_infinite;
    for (TsTileWalk walk = {&result->cells}; !stores_chunks && ts_tile_walk_next(&walk);) {
        *walk.gid = ts_merge_is_within(work.bounds, walk.at) ? *walk.gid : 0;
    }
    report_cells(merge, match, &work.contested, CONTESTED);
    report_cells(merge, match, &work.outside, OUTSIDE);
}

/* Storage */

enum { WRITTEN = TS_MERGE_SIDES, LAYERS };

/* The unknown content among the cells of a layer, as each side and the result have it. */
typedef struct Unknowns {
    TsCellUnknowns lists[LAYERS];
    TsIndex places[LAYERS]; /* by key */
} Unknowns;

static Unknowns gather_unknowns(const TsMatch *match, const TsLayer *written)
{
    Unknowns unknowns = {0};
    for (int side = 0; side < LAYERS; side++) {
        unknowns.lists[side] =
            ts_merge_cell_unknowns(side == WRITTEN ? written : match->parts[side]);
        for (size_t i = 0; i < unknowns.lists[side].count; i++) {
            ts_index_set(&unknowns.places[side], unknowns.lists[side].items[i].key, (uint32_t)i);
        }
    }
    return unknowns;
}

static void free_unknowns(Unknowns *unknowns)
{
    for (int side = 0; side < LAYERS; side++) {
        ts_array_free(&unknowns->lists[side]);
        ts_index_free(&unknowns->places[side]);
    }
}

static uint64_t digest_on(const Unknowns *unknowns, int side, uint64_t key)
{
    const uint32_t *place = ts_index_find(&unknowns->places[side], key);
    return place ? unknowns->lists[side].items[*place].digest : 0;
}

/* What they lack may only have been lost in a change of format, or be in a layer that stays against
 * their will. */
static TsVerdict judge_unknown(const TsMerge *merge, const TsMatch *match, const Unknowns *unknowns,
                               uint64_t key)
{
    uint64_t theirs = digest_on(unknowns, TS_THEIRS, key);
    if (!theirs && (!merge->same_format || !match->parts[TS_THEIRS])) {
        return TS_KEEP_OURS;
    }
    return ts_merge_verdict(digest_on(unknowns, TS_BASE, key), digest_on(unknowns, TS_OURS, key),
                            theirs);
}

/* The writer drops a chunk that has become blank, and spells a changed <tile> anew. */
static void pin(TsMerge *merge, const TsLayer *layer, TsCellUnknown unknown)
{
    uint32_t gid = ts_merge_gid_at(layer, unknown.at);
    uint32_t spelled = 0;
    unknown.block->blank = true;
    if (unknown.tile && ts_cell_data_tile(unknown.tile, &spelled) && spelled != gid) {
        ts_xml_set(merge->maps[TS_OURS]->file->xml, unknown.tile, "gid",
                   gid ? ts_integer_text(gid).text : NULL);
    }
}

/* Pins the unknown content that is to stay. True when there is any. */
static bool pin_unknowns(TsMerge *merge, const TsMatch *match)
{
    Unknowns unknowns = gather_unknowns(match, NULL);
    const TsCellUnknowns *list = &unknowns.lists[match->parts[TS_OURS] ? TS_OURS : TS_THEIRS];
    bool any = false;
    for (size_t i = 0; i < list->count; i++) {
        uint64_t key = list->items[i].key;
        if (digest_on(&unknowns, TS_THEIRS, key) ||
            judge_unknown(merge, match, &unknowns, key) != TS_TAKE_THEIRS) {
            pin(merge, ts_match_part(match), list->items[i]);
            any = true;
        }
    }
    free_unknowns(&unknowns);
    return any;
}

void ts_merge_storage(TsMerge *merge, const TsMatch *match)
{
    const TsLayer *base = match->parts[TS_BASE];
    TsLayer *ours = match->parts[TS_OURS];
    const TsLayer *theirs = match->parts[TS_THEIRS];
    bool needs_tiles = pin_unknowns(merge, match) && ours && ours->encoding == TS_CELLS_XML;
    if (!ours || !theirs || theirs->encoding == ours->encoding ||
        (base && theirs->encoding == base->encoding)) {
        return;
    }
    bool possible = merge->maps[TS_OURS]->file->xml || theirs->encoding != TS_CELLS_XML;
    if (base && ours->encoding == base->encoding && possible && !needs_tiles) {
        ours->encoding = theirs->encoding;
    } else {
        ts_merge_warning(merge, ts_merge_spot(merge, match),
                         _("their encoding of its cells is not taken"));
    }
}

void ts_merge_check_storage(TsMerge *merge, const TsMatch *match, const TsLayer *written)
{
    Unknowns unknowns = gather_unknowns(match, written);
    Ranges cells = {0};
    TsIndex named = {0};
    for (TsMergeSide side = TS_OURS; side < TS_MERGE_SIDES; side++) {
        for (size_t i = 0; i < unknowns.lists[side].count; i++) {
            uint64_t key = unknowns.lists[side].items[i].key;
            TsCell at = unknowns.lists[side].items[i].at;
            int wanted =
                judge_unknown(merge, match, &unknowns, key) == TS_KEEP_OURS ? TS_OURS : TS_THEIRS;
            if (digest_on(&unknowns, WRITTEN, key) != digest_on(&unknowns, wanted, key) &&
                !ts_index_find(&named, ts_index_key(at.x, at.y))) {
                ts_index_set(&named, ts_index_key(at.x, at.y), 0);
                ts_array_push(&cells, (TsRect){at.x, at.y, 1, 1});
            }
        }
    }
    report_cells(merge, match, &cells, UNKNOWN);
    ts_index_free(&named);
    free_unknowns(&unknowns);
}
