/* Searches what physics/collision_build.c has made. */
#include "base/hash.h"
#include "physics/collision_parts.h"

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
    ts_occupancy_mark(&collision->occupancy, marks.items, marks.count, collision->map->tile_width);
    ts_array_free(&marks);
}

static bool reaches_past(const TsMapEdge *edge, TsBox box)
{
    TsVec nearest = {edge->inward.x > 0 ? box.min.x : box.max.x,
                     edge->inward.y > 0 ? box.min.y : box.max.y};
    return ts_vec_dot(ts_vec_sub(nearest, edge->point), edge->inward) <= 0;
}

const TsOccupancy *ts_collision_map_occupancy(const TsCollisionMap *collision)
{
    return &collision->occupancy;
}

bool ts_collision_map_reaches_edge(const TsCollisionMap *collision, const TsBox *box)
{
    bool reaches = false;
    for (uint32_t i = 0; i < collision->edge_count; i++) {
        reaches |= reaches_past(&collision->edges[i], *box);
    }
    return reaches;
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

static void gather_tiles(const TsCollisionMap *collision, const TsTileEdits *edits, TsBox box,
                         TsPieces *pieces)
{
    const TsVec *offset = NULL; /* for which `range` holds */
    TsRect range = {0};
    for (size_t i = 0; i < collision->layers.count; i++) {
        const TsCollisionLayer *layer = &collision->layers.items[i];
        bool may_be_edited = edits->count && layer->index >= edits->items[0].layer &&
                             layer->index <= edits->items[edits->count - 1].layer;
        if (!layer->matters && !may_be_edited) {
            continue;
        }
        if (!offset || !ts_vec_is_zero(ts_vec_sub(*offset, layer->offset))) {
            offset = &layer->offset;
            TsBox local = ts_box_moved(box, ts_vec_scale(*offset, -1));
            range =
                ts_cells_touching(collision->map, ts_box_grown(local, collision->reach + TS_SLOP));
        }
        if (layer->matters) {
            gather_loaded(collision, layer, may_be_edited ? edits : &(TsTileEdits){0}, range, box,
                          pieces);
        }
        if (may_be_edited) {
            gather_edited(collision, layer, edits, range, box, pieces);
        }
    }
}

void ts_collision_map_gather(const TsCollisionMap *collision, const TsTileEdits *edits, TsBox box,
                             TsIds *ids, TsPieces *pieces)
{
    gather_tiles(collision, edits, box, pieces);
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
