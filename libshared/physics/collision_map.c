/* Searches what physics/collision_build.c has made. */
#include "base/hash.h"
#include "physics/collision_parts.h"

enum { BLOCKS_PER_MARK = 64, MOST_BLOCKS = 1 << 22 };

const TsMaterial *ts_collision_map_material(const TsCollisionMap *collision, TsMaterialId id)
{
    static const TsMaterial air = {.name = "", .speed = 1, .friction = 1, .path_cost = 1};
    return id ? &collision->project->materials.items[id - 1] : &air;
}

static bool cell_matters(const TsCollisionMap *collision, const TsCollisionLayer *layer,
                         uint32_t gid)
{
    return (gid & ~TS_FLIP_BITS) && (layer->material || ts_stamp_of(collision, gid));
}

typedef TS_ARRAY(TsBox) Boxes;

/* A box for each row of each chunk, from its first cell with a material to its last. */
static void find_runs(const TsCollisionMap *collision, TsCollisionLayer *layer, Boxes *runs)
{
    const TsCells *cells = &layer->layer->cells;
    for (size_t i = 0; i < cells->chunks.count; i++) {
        const TsCellChunk *chunk = cells->chunks.items[i];
        for (int32_t y = 0; y < TS_CHUNK_SIDE; y++) {
            int32_t first = 0;
            int32_t end = TS_CHUNK_SIDE;
            while (first < end && !cell_matters(collision, layer, chunk->gids[y][first])) {
                first++;
            }
            while (first < end && !cell_matters(collision, layer, chunk->gids[y][end - 1])) {
                end--;
            }
            if (first < end) {
                TsRect run = {chunk->corner.x + first, chunk->corner.y + y, end - first, 1};
                TsBox box = ts_box_moved(ts_cells_box(collision->map, run), layer->offset);
                ts_array_push(runs, ts_box_grown(box, collision->reach));
                layer->matters = true;
            }
        }
    }
}

static inline TsRect blocks_under(const TsOccupancy *occupancy, TsBox box)
{
    TsVec from = ts_vec_scale(ts_vec_sub(box.min, occupancy->box.min), occupancy->per_pixel);
    TsVec to = ts_vec_scale(ts_vec_sub(box.max, occupancy->box.min), occupancy->per_pixel);
    int32_t left = (int32_t)ts_clamp(from.x, 0, occupancy->columns - 1);
    int32_t top = (int32_t)ts_clamp(from.y, 0, occupancy->rows - 1);
    return (TsRect){left, top, (int32_t)ts_clamp(to.x, 0, occupancy->columns - 1) - left + 1,
                    (int32_t)ts_clamp(to.y, 0, occupancy->rows - 1) - top + 1};
}

static uint8_t *block_at(const TsOccupancy *occupancy, int32_t column, int32_t row)
{
    return &occupancy->blocks[(size_t)row * (size_t)occupancy->columns + (size_t)column];
}

static void paint_occupancy(TsOccupancy *occupancy, const Boxes *marks, double finest)
{
    occupancy->box = marks->items[0];
    for (size_t i = 1; i < marks->count; i++) {
        occupancy->box = ts_box_union(occupancy->box, marks->items[i]);
    }
    TsVec size = ts_box_size(occupancy->box);
    size = (TsVec){ts_clamp(size.x, 0, 1e18), ts_clamp(size.y, 0, 1e18)};
    double most = ts_min((double)marks->count * BLOCKS_PER_MARK, MOST_BLOCKS);
    double side = ts_max(finest, 1);
    while ((size.x / side + 1) * (size.y / side + 1) > most) {
        side *= 2;
    }
    occupancy->per_pixel = 1 / side;
    occupancy->columns = (int32_t)(size.x / side) + 1;
    occupancy->rows = (int32_t)(size.y / side) + 1;
    occupancy->blocks = ts_alloc((size_t)occupancy->rows, (size_t)occupancy->columns);
    for (size_t i = 0; i < marks->count; i++) {
        TsRect blocks = blocks_under(occupancy, marks->items[i]);
        for (int32_t row = blocks.y; row < blocks.y + blocks.height; row++) {
            memset(block_at(occupancy, blocks.x, row), 1, (size_t)blocks.width);
        }
    }
}

void ts_collision_map_survey(TsCollisionMap *collision, size_t first_object)
{
    Boxes marks = {0};
    for (size_t i = 0; i < collision->layers.count; i++) {
        if (collision->layers.items[i].material || collision->stamps.count) {
            find_runs(collision, &collision->layers.items[i], &marks);
        }
    }
    for (size_t i = first_object; i < collision->shapes.count; i++) {
        ts_array_push(&marks, collision->shapes.items[i].bounds);
    }
    if (marks.count) {
        paint_occupancy(&collision->occupancy, &marks, collision->map->tile_width);
    }
    ts_array_free(&marks);
}

static bool reaches_past(const TsMapEdge *edge, TsBox box)
{
    TsVec nearest = {edge->inward.x > 0 ? box.min.x : box.max.x,
                     edge->inward.y > 0 ? box.min.y : box.max.y};
    return ts_vec_dot(ts_vec_sub(nearest, edge->point), edge->inward) <= 0;
}

bool ts_collision_map_is_clear(const TsCollisionMap *collision, TsBox box)
{
    TsBox interior = collision->interior;
    bool within = box.min.x > interior.min.x && box.max.x < interior.max.x &&
                  box.min.y > interior.min.y && box.max.y < interior.max.y;
    for (uint32_t i = 0; !within && i < collision->edge_count; i++) {
        if (reaches_past(&collision->edges[i], box)) {
            return false;
        }
    }
    const TsOccupancy *occupancy = &collision->occupancy;
    if (!occupancy->blocks || !ts_box_touches(occupancy->box, box)) {
        return true;
    }
    TsRect blocks = blocks_under(occupancy, box);
    const uint8_t *first = block_at(occupancy, blocks.x, blocks.y);
    if (blocks.width <= 2 && blocks.height <= 2) {
        const uint8_t *last = block_at(occupancy, blocks.x, blocks.y + blocks.height - 1);
        return !(first[0] | first[blocks.width - 1] | last[0] | last[blocks.width - 1]);
    }
    for (int32_t row = 0; row < blocks.height; row++) {
        if (memchr(block_at(occupancy, blocks.x, blocks.y + row), 1, (size_t)blocks.width)) {
            return false;
        }
    }
    return true;
}

static void gather_cell(const TsCollisionMap *collision, const TsCollisionLayer *layer, TsCell cell,
                        uint32_t gid, TsBox box, TsPieces *pieces)
{
    const TsStamp *stamp = ts_stamp_of(collision, gid);
    TsMaterialId material = stamp && stamp->material ? stamp->material : layer->material;
    uint32_t count = stamp ? stamp->count : 0;
    if (!material && !count) {
        return;
    }
    TsPiece piece = {.shape = &collision->full_cell,
                     .at = ts_vec_add(ts_cell_box(collision->map, cell).min, layer->offset),
                     .material = material,
                     .layer = layer->index,
                     .cell = cell};
    for (uint32_t i = 0; i < count || i == 0; i++) {
        if (count) {
            uint32_t at = stamp->first + (gid >> ts_flip_shift(collision->map)) * count + i;
            TsMaterialId own = collision->materials.items[at];
            piece.shape = &collision->shapes.items[at];
            piece.material = own ? own : material;
            piece.material = piece.material ? piece.material : collision->solid;
        }
        if (ts_box_touches(ts_box_moved(piece.shape->bounds, piece.at), box)) {
            ts_array_push(pieces, piece);
        }
    }
}

static bool holds(TsRect rect, int32_t x, int32_t y)
{
    return x >= rect.x && x - rect.x < rect.width && y >= rect.y && y - rect.y < rect.height;
}

static void gather_loaded(const TsCollisionMap *collision, const TsCollisionLayer *layer,
                          const TsTileEdits *edits, TsRect range, TsBox box, TsPieces *pieces)
{
    const TsCells *cells = &layer->layer->cells;
    TsRect extent = cells->extent;
    int32_t left = range.x > extent.x ? range.x : extent.x;
    int32_t top = range.y > extent.y ? range.y : extent.y;
    for (int32_t y = top; holds(range, left, y) && holds(extent, left, y); y++) {
        const TsCellChunk *chunk = NULL;
        for (int32_t x = left; x - range.x < range.width && x - extent.x < extent.width; x++) {
            uint32_t column = (uint32_t)x % TS_CHUNK_SIDE;
            chunk = x == left || column == 0 ? ts_cells_chunk(cells, x, y) : chunk;
            uint32_t gid = chunk ? chunk->gids[(uint32_t)y % TS_CHUNK_SIDE][column] : 0;
            if ((gid & ~TS_FLIP_BITS) &&
                (!edits->count ||
                 ts_tile_edits_get(edits, layer->index, x, y, UINT32_MAX) == UINT32_MAX)) {
                gather_cell(collision, layer, (TsCell){x, y}, gid, box, pieces);
            }
        }
    }
}

static void gather_edited(const TsCollisionMap *collision, const TsCollisionLayer *layer,
                          const TsTileEdits *edits, TsRect range, TsBox box, TsPieces *pieces)
{
    for (size_t i = ts_tile_edits_from(edits, layer->index, range.x, range.y); i < edits->count;
         i++) {
        const TsTileEdit *edit = &edits->items[i];
        if (edit->layer != layer->index || edit->y - range.y >= range.height) {
            break;
        }
        if (edit->gid && holds(range, edit->x, edit->y)) {
            gather_cell(collision, layer, (TsCell){edit->x, edit->y}, edit->gid, box, pieces);
        }
    }
}

void ts_collision_map_gather(const TsCollisionMap *collision, const TsTileEdits *edits, TsBox box,
                             TsIds *ids, TsPieces *pieces)
{
    for (size_t i = 0; i < collision->layers.count; i++) {
        const TsCollisionLayer *layer = &collision->layers.items[i];
        if (!layer->matters && !edits->count) {
            continue;
        }
        TsBox local = ts_box_moved(box, ts_vec_scale(layer->offset, -1));
        TsRect range =
            ts_cells_touching(collision->map, ts_box_grown(local, collision->reach + TS_SLOP));
        if (layer->matters) {
            gather_loaded(collision, layer, edits, range, box, pieces);
        }
        gather_edited(collision, layer, edits, range, box, pieces);
    }
    ts_grid_query(&collision->objects, box, ids);
    for (size_t i = 0; i < ids->count; i++) {
        ts_array_push(pieces, (TsPiece){.shape = &collision->shapes.items[ids->items[i]],
                                        .material = collision->materials.items[ids->items[i]],
                                        .layer = -1});
    }
    for (uint32_t i = 0; i < collision->edge_count; i++) {
        const TsMapEdge *edge = &collision->edges[i];
        double middle = ts_vec_dot(ts_vec_sub(ts_box_centre(box), edge->point), edge->inward);
        if (middle >= -TS_SLOP && reaches_past(edge, box)) {
            ts_array_push(pieces, (TsPiece){.shape = &edge->beyond,
                                            .material = collision->solid,
                                            .edge = edge->inward.y < 0 ? TS_BOTTOM_EDGE : TS_EDGE,
                                            .layer = -1});
        }
    }
}

/* A sum, so that neither the order of chunks nor decoration counts. */
static uint64_t hash_cells(const TsCollisionMap *collision, const TsCollisionLayer *layer)
{
    uint64_t sum = 0;
    const TsCells *cells = &layer->layer->cells;
    for (size_t i = 0; i < cells->chunks.count; i++) {
        const TsCellChunk *chunk = cells->chunks.items[i];
        for (int32_t y = 0; y < TS_CHUNK_SIDE; y++) {
            for (int32_t x = 0; x < TS_CHUNK_SIDE; x++) {
                uint64_t place = ts_index_key(chunk->corner.x + x, chunk->corner.y + y);
                sum +=
                    cell_matters(collision, layer, chunk->gids[y][x])
                        ? ts_hash_integer(ts_hash_integer(TS_HASH_SEED, place), chunk->gids[y][x])
                        : 0;
            }
        }
    }
    return sum;
}

uint64_t ts_collision_map_hash(const TsCollisionMap *collision, uint64_t hash)
{
    hash = ts_shape_hash(hash, &collision->full_cell);
    for (size_t i = 0; i < collision->shapes.count; i++) {
        hash = ts_shape_hash(hash, &collision->shapes.items[i]);
        hash = ts_hash_integer(hash, collision->materials.items[i]);
    }
    for (size_t i = 0; i < collision->stamp_of_gid.capacity; i++) {
        const TsIndexSlot *slot = &collision->stamp_of_gid.slots[i];
        if (slot->used) {
            const TsStamp *stamp = &collision->stamps.items[slot->value];
            hash = ts_hash_integer(ts_hash_integer(hash, slot->key), stamp->material);
            hash = ts_hash_integer(hash, stamp->count);
        }
    }
    for (size_t i = 0; i < collision->layers.count; i++) {
        const TsCollisionLayer *layer = &collision->layers.items[i];
        hash = ts_hash_integer(ts_vec_hash(hash, layer->offset), (uint32_t)layer->index);
        hash = ts_hash_integer(hash, layer->material);
        hash = ts_hash_integer(hash, layer->matters ? hash_cells(collision, layer) : 0);
    }
    for (uint32_t i = 0; i < collision->edge_count; i++) {
        hash = ts_vec_hash(hash, collision->edges[i].point);
    }
    return hash;
}
