#include "editor/tools/regions.h"

#include "editor/document/map_edits.h"

/* In cells: how far a region reaches from where it starts, however far apart the chunks lie. */
enum { FARTHEST_REACH = 2048, LONGEST_SIDE = 4096 };

/* The steps from a cell to those across its edges. They depend only on whether x and y are odd. */
typedef struct Steps {
    size_t count;
    TsCell to[TS_MOST_CELL_CORNERS];
} Steps;

/* A flood works on whole chunks, with a bit for each cell. */
typedef struct Flood {
    const TsLayer *layer;
    const TsArea *limit;
    TsRect bounds;
    uint32_t gid;
    Steps steps[2][2];
    TsArea open, reached;
    TS_ARRAY(TsAreaChunk) waiting; /* cells to flood from, if they are open */
} Flood;

/* A chunk's rows with a border of one cell all round. */
typedef struct Spread {
    uint32_t rows[TS_CHUNK_SIDE + 2];
} Spread;

static TsRect bounds_for(const TsMap *map, const TsLayer *layer, TsCell from)
{
    TsRect room = ts_layer_room(map, layer);
    if (!map->infinite || ts_cells_get(&layer->cells, from.x, from.y)) {
        return room;
    }
    TsRect reach = {from.x - FARTHEST_REACH, from.y - FARTHEST_REACH, 2 * FARTHEST_REACH,
                    2 * FARTHEST_REACH};
    return ts_rect_intersection(
        ts_rect_union(ts_map_cells(map), ts_chunk_rect(ts_chunk_corner(from))), reach);
}

static Steps steps_from(const TsMap *map, TsCell cell)
{
    TsVec corners[TS_MOST_CELL_CORNERS];
    size_t count = ts_cell_outline(map, cell, corners);
    TsVec centre = ts_box_centre(ts_cell_box(map, cell));
    Steps steps = {0};
    for (size_t i = 0; i < count; i++) {
        TsVec next = corners[(i + 1) % count];
        TsCell across = ts_cell_at(map, ts_vec_sub(ts_vec_add(corners[i], next), centre));
        TsCell step = {across.x - cell.x, across.y - cell.y};
        if (ts_vec_distance(corners[i], next) > 0 && abs(step.x) <= 1 && abs(step.y) <= 1) {
            steps.to[steps.count++] = step;
        }
    }
    return steps;
}

static TsAreaChunk matching(const TsLayer *layer, TsCell corner, TsRect bounds, uint32_t gid)
{
    TsAreaChunk match = ts_area_chunk_within(corner, bounds);
    const TsCellChunk *chunk = ts_cells_chunk(&layer->cells, corner.x, corner.y);
    for (int y = 0; y < TS_CHUNK_SIDE; y++) {
        unsigned bits = chunk || gid ? 0 : UINT16_MAX;
        for (int x = 0; chunk && x < TS_CHUNK_SIDE; x++) {
            bits |= (unsigned)(chunk->gids[y][x] == gid) << x;
        }
        match.rows[y] &= (uint16_t)bits;
    }
    return match;
}

/* The cells of a chunk that could be reached and have not been yet. */
static TsAreaChunk *open_chunk(Flood *flood, TsCell corner)
{
    bool known = ts_area_find_chunk(&flood->open, corner) != NULL;
    TsAreaChunk *open = ts_area_make_chunk(&flood->open, corner);
    if (!known) {
        *open = matching(flood->layer, corner, flood->bounds, flood->gid);
        const TsAreaChunk *limit = flood->limit ? ts_area_find_chunk(flood->limit, corner) : open;
        for (int y = 0; y < TS_CHUNK_SIDE; y++) {
            open->rows[y] &= limit ? limit->rows[y] : 0;
        }
    }
    return open;
}

static void spread_row(const Flood *flood, Spread *spread, int y, uint32_t bits)
{
    for (int odd = 0; odd < 2; odd++) {
        const Steps *steps = &flood->steps[y & 1][odd];
        for (size_t i = 0; i < steps->count; i++) {
            spread->rows[y + 1 + steps->to[i].y] |= (bits & 0x5555U << odd) << (1 + steps->to[i].x);
        }
    }
}

static void spill(Flood *flood, const Spread *spread, TsCell corner, TsCell way)
{
    TsAreaChunk next = {{corner.x + way.x * TS_CHUNK_SIDE, corner.y + way.y * TS_CHUNK_SIDE}};
    unsigned any = 0;
    for (int y = 0; y < TS_CHUNK_SIDE; y++) {
        int row = y + 1 + way.y * TS_CHUNK_SIDE;
        if (row >= 0 && row < TS_CHUNK_SIDE + 2) {
            uint64_t bits = (uint64_t)spread->rows[row] << TS_CHUNK_SIDE;
            next.rows[y] = (uint16_t)(bits >> (1 + (way.x + 1) * TS_CHUNK_SIDE));
            any |= next.rows[y];
        }
    }
    if (any) {
        ts_array_push(&flood->waiting, next);
    }
}

static void flood_chunk(Flood *flood, const TsAreaChunk *seeds)
{
    TsAreaChunk *open = open_chunk(flood, seeds->corner);
    unsigned common = UINT16_MAX;
    for (int y = 0; y < TS_CHUNK_SIDE; y++) {
        common &= open->rows[y];
    }
    Spread spread = {0};
    for (int y = 0; y < TS_CHUNK_SIDE; y++) {
        /* Where all is open, all is joined. */
        spread.rows[y + 1] = (common == UINT16_MAX ? common : seeds->rows[y]) << 1;
    }
    TsAreaChunk *reached = NULL;
    for (bool grown = true; grown;) {
        grown = false;
        for (int y = 0; y < TS_CHUNK_SIDE; y++) {
            uint16_t fresh = (uint16_t)(spread.rows[y + 1] >> 1) & open->rows[y];
            if (fresh) {
                reached = reached ? reached : ts_area_make_chunk(&flood->reached, seeds->corner);
                reached->rows[y] |= fresh;
                open->rows[y] &= (uint16_t)~fresh;
                spread_row(flood, &spread, y, fresh);
                grown = true;
            }
        }
    }
    for (int way = 0; reached && way < 9; way++) {
        if (way != 4) {
            spill(flood, &spread, seeds->corner, (TsCell){way % 3 - 1, way / 3 - 1});
        }
    }
}

TsArea ts_region_joined(const TsMap *map, const TsLayer *layer, TsCell from, const TsArea *limit)
{
    Flood flood = {layer, limit && !ts_area_is_empty(limit) ? limit : NULL,
                   .gid = ts_cells_get(&layer->cells, from.x, from.y)};
    flood.bounds = flood.limit ? ts_layer_room(map, layer) : bounds_for(map, layer, from);
    for (int i = 0; i < 4; i++) {
        flood.steps[i / 2][i % 2] = steps_from(map, (TsCell){i % 2, i / 2});
    }
    ts_array_push(&flood.waiting, ts_area_chunk_within(ts_chunk_corner(from), ts_cell_rect(from)));
    while (flood.waiting.count) {
        TsAreaChunk seeds = flood.waiting.items[--flood.waiting.count];
        flood_chunk(&flood, &seeds);
    }
    ts_array_free(&flood.waiting);
    ts_area_clear(&flood.open);
    return flood.reached;
}

TsArea ts_region_alike(const TsMap *map, const TsLayer *layer, TsCell from)
{
    TsArea area = {0};
    if (!ts_layer_has_cell(map, layer, from)) {
        return area;
    }
    uint32_t gid = ts_cells_get(&layer->cells, from.x, from.y);
    TsRect bounds = bounds_for(map, layer, from);
    if (!gid) {
        ts_area_add_rect(&area, bounds);
    }
    for (size_t i = 0; i < layer->cells.chunks.count; i++) {
        TsCell corner = layer->cells.chunks.items[i]->corner;
        *ts_area_make_chunk(&area, corner) = matching(layer, corner, bounds, gid);
    }
    return area;
}

TsArea ts_region_between(TsCell from, TsCell to, bool even, bool oval)
{
    TsCell way = {CLAMP(to.x - from.x, -LONGEST_SIDE, LONGEST_SIDE),
                  CLAMP(to.y - from.y, -LONGEST_SIDE, LONGEST_SIDE)};
    if (even) {
        int32_t side = MAX(abs(way.x), abs(way.y));
        way = (TsCell){way.x < 0 ? -side : side, way.y < 0 ? -side : side};
    }
    TsRect rect = ts_rect_union(ts_cell_rect(from), (TsRect){from.x + way.x, from.y + way.y, 1, 1});
    TsArea area = {0};
    if (!oval) {
        ts_area_add_rect(&area, rect);
        return area;
    }
    for (int32_t y = 0; y < rect.height; y++) {
        /* A little smaller than the box, which keeps small circles from being squares. */
        double down = (2 * y + 1 - rect.height) / (rect.height - 0.3);
        double half = sqrt(1 - down * down) * (rect.width - 0.3) / 2;
        int32_t inset = MIN((int32_t)ceil(rect.width / 2.0 - half - 0.5), (rect.width - 1) / 2);
        ts_area_add_rect(&area, (TsRect){rect.x + inset, rect.y + y, rect.width - 2 * inset, 1});
    }
    return area;
}
