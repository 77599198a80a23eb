#include "editor/tools/stamp.h"

#include "base/random.h"
#include "base/text.h"

/* A stamp of a few tiles that lie very far apart repeats only this much of itself. */
enum { LARGEST_PATTERN = 2048 };

void ts_stamp_clear(TsStamp *stamp)
{
    for (size_t i = 0; i < stamp->layers.count; i++) {
        g_free(stamp->layers.items[i].name);
    }
    ts_array_free(&stamp->tiles);
    ts_array_free(&stamp->layers);
    ts_map_free(stamp->source);
    *stamp = (TsStamp){0};
}

static TsCell middle_of(TsRect rect)
{
    return (TsCell){rect.x + (rect.width - 1) / 2, rect.y + (rect.height - 1) / 2};
}

TsStamp ts_stamp_of_block(const TsMap *map, TsTileBlock block)
{
    TsStamp stamp = {.home = middle_of((TsRect){0, 0, block.width, block.height})};
    for (int32_t i = 0; i < block.width * block.height; i++) {
        TsCell step = ts_lattice_step(map, stamp.home, (TsCell){i % block.width, i / block.width});
        if (block.gids[i]) {
            ts_array_push(&stamp.tiles, (TsStampTile){step, block.gids[i]});
        }
    }
    return stamp;
}

TsStamp ts_stamp_of_area(const TsMap *map, const GPtrArray *layers, const TsArea *area)
{
    TsStamp stamp = {.home = middle_of(ts_area_bounds(area))};
    for (guint i = 0; i < layers->len; i++) {
        const TsLayer *layer = layers->pdata[i];
        size_t before = stamp.tiles.count;
        for (TsAreaWalk walk = {area}; ts_area_next(&walk);) {
            uint32_t gid = ts_cells_get(&layer->cells, walk.cell.x, walk.cell.y);
            if (gid) {
                ts_array_push(&stamp.tiles,
                              (TsStampTile){ts_lattice_step(map, stamp.home, walk.cell), gid,
                                            (uint32_t)stamp.layers.count});
            }
        }
        if (layers->len > 1 && stamp.tiles.count > before) {
            ts_array_push(&stamp.layers, (TsStampLayer){g_strdup(layer->name), layer->id});
        }
    }
    return stamp;
}

void ts_stamp_turn(TsStamp *stamp, const TsMap *map, TsTurning turn)
{
    TsRect bounds = {0};
    for (size_t i = 0; i < stamp->tiles.count; i++) {
        TsStampTile *tile = &stamp->tiles.items[i];
        tile->step = ts_lattice_turn(map, tile->step, turn);
        tile->gid = ts_gid_turned(map, tile->gid, turn);
        bounds = ts_rect_union(bounds, ts_cell_rect(tile->step));
    }
    /* Otherwise a stamp of even size would hop about the pointer. */
    TsCell middle = middle_of(bounds);
    for (size_t i = 0; i < stamp->tiles.count; i++) {
        stamp->tiles.items[i].step.x -= middle.x;
        stamp->tiles.items[i].step.y -= middle.y;
    }
}

static uint32_t imported(const TsMap *source, uint32_t gid, TsMapDocument *document,
                         TsIndex *first_gids, TsReport *report)
{
    const TsTilesetLink *link = ts_map_link_of(source, gid);
    if (!link) {
        return 0;
    }
    if (!ts_index_find(first_gids, link->first_gid)) {
        ts_index_set(first_gids, link->first_gid,
                     ts_edit_import_tile(document, source, link->first_gid, report));
    }
    uint32_t first = *ts_index_find(first_gids, link->first_gid);
    return first ? gid - link->first_gid + first : 0;
}

TsStamp ts_stamp_import(const TsStamp *stamp, TsMapDocument *document, TsReport *report)
{
    TsStamp copy = {.home = stamp->home};
    for (size_t i = 0; i < stamp->layers.count; i++) {
        TsStampLayer layer = stamp->layers.items[i];
        ts_array_push(&copy.layers, (TsStampLayer){g_strdup(layer.name), layer.id});
    }
    TsIndex first_gids = {0};
    for (size_t i = 0; i < stamp->tiles.count; i++) {
        TsStampTile tile = stamp->tiles.items[i];
        if (stamp->source) {
            tile.gid = imported(stamp->source, tile.gid, document, &first_gids, report);
        }
        if (tile.gid || !stamp->source) {
            ts_array_push(&copy.tiles, tile);
        }
    }
    ts_index_free(&first_gids);
    return copy;
}

const TsLayer *ts_stamp_find_layer(const TsStamp *stamp, TsMapDocument *document, size_t index)
{
    if (stamp->layers.count == 0) {
        return ts_map_document_layer(document);
    }
    const TsMap *map = ts_map_document_map(document);
    TsStampLayer wanted = stamp->layers.items[index];
    const TsLayer *found = NULL;
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        if (layer->kind == TS_LAYER_TILES && ts_equal(layer->name, wanted.name) &&
            (!found || layer->id == wanted.id)) {
            found = layer;
        }
    }
    return found;
}

static int32_t wrapped(int32_t coordinate, int32_t period)
{
    int32_t rest = coordinate % period;
    return rest < 0 ? rest + period : rest;
}

static void lay_out(TsPattern *pattern, const TsStamp *stamp, const TsMap *map, size_t layer)
{
    TsRect bounds = {0};
    for (size_t i = 0; i < stamp->tiles.count; i++) {
        bounds = ts_rect_union(
            bounds, ts_cell_rect(ts_lattice_move(map, stamp->home, stamp->tiles.items[i].step)));
    }
    pattern->width = CLAMP(bounds.width, 1, LARGEST_PATTERN);
    pattern->height = CLAMP(bounds.height, 1, LARGEST_PATTERN);
    pattern->gids.count = (size_t)pattern->width * (size_t)pattern->height;
    ts_array_reserve(&pattern->gids, pattern->gids.count);
    for (size_t i = 0; i < pattern->gids.count; i++) {
        pattern->gids.items[i] = TS_KEEP_CELL;
    }
    for (size_t i = 0; i < stamp->tiles.count; i++) {
        const TsStampTile *tile = &stamp->tiles.items[i];
        TsCell cell = ts_lattice_move(map, stamp->home, tile->step);
        if (tile->layer == layer) {
            pattern->gids.items[wrapped(cell.y, pattern->height) * pattern->width +
                                wrapped(cell.x, pattern->width)] = tile->gid;
        }
    }
}

static void weigh(TsPattern *pattern, const TsStamp *stamp, const TsMap *map, size_t layer)
{
    double total = 0;
    for (size_t i = 0; i < stamp->tiles.count; i++) {
        TsTileRef ref = ts_map_tile(stamp->source ? stamp->source : map, stamp->tiles.items[i].gid);
        const TsTile *tile = ref.tileset ? ts_tileset_tile(ref.tileset, ref.id) : NULL;
        if (stamp->tiles.items[i].layer == layer) {
            /* Tiles of probability 0 still get their turn when there are no others. */
            total += tile ? ts_clamp(tile->probability, 1e-12, 1e12) : 1;
            ts_array_push(&pattern->gids, stamp->tiles.items[i].gid);
            ts_array_push(&pattern->odds, total);
        }
    }
}

TsPattern ts_pattern_of(const TsStamp *stamp, const TsMap *map, size_t layer, uint64_t seed)
{
    TsPattern pattern = {.seed = seed};
    if (seed) {
        weigh(&pattern, stamp, map, layer);
    }
    if (pattern.odds.count == 0) {
        lay_out(&pattern, stamp, map, layer);
    }
    return pattern;
}

void ts_pattern_clear(TsPattern *pattern)
{
    ts_array_free(&pattern->gids);
    ts_array_free(&pattern->odds);
}

double ts_chance_at(uint64_t seed, TsCell cell)
{
    TsRandom random = {seed + ts_index_key(cell.x, cell.y)};
    return ts_random_between(&random, 0, 1);
}

uint32_t ts_pattern_at(const TsPattern *pattern, TsCell cell)
{
    if (pattern->odds.count == 0) {
        return pattern->gids.items[wrapped(cell.y, pattern->height) * pattern->width +
                                   wrapped(cell.x, pattern->width)];
    }
    size_t low = 0;
    size_t high = pattern->odds.count - 1;
    double drawn = ts_chance_at(pattern->seed, cell) * pattern->odds.items[high];
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (pattern->odds.items[middle] <= drawn) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return pattern->gids.items[low];
}

void ts_pattern_row(TsCell first, uint32_t gids[TS_CHUNK_SIDE], const void *pattern)
{
    const TsPattern *self = pattern;
    for (int32_t x = 0; x < TS_CHUNK_SIDE; x++) {
        gids[x] = self->gids.count == 1 ? self->gids.items[0]
                                        : ts_pattern_at(self, (TsCell){first.x + x, first.y});
    }
}
