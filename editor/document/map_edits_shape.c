/* Resizing, cropping and offsetting. */
#include "base/i18n.h"
#include "editor/document/layer_edits.h"
#include "editor/document/map_command.h"
#include "editor/document/part_edits.h"
#include "editor/document/whole_map_edits.h"

static bool holds(TsRect rect, TsCell cell)
{
    return !ts_rect_is_empty(ts_rect_intersection(rect, ts_cell_rect(cell)));
}

static TsCell cell_of(const TsMap *map, const TsObject *object)
{
    return ts_cell_at(map, ts_box_centre(ts_object_bounds(map, object)));
}

static TsRect content_of(const TsCellChunk *chunk)
{
    TsRect content = {0};
    for (int i = 0; i < TS_CHUNK_SIDE * TS_CHUNK_SIDE; i++) {
        TsCell cell = {chunk->corner.x + i % TS_CHUNK_SIDE, chunk->corner.y + i / TS_CHUNK_SIDE};
        if (chunk->gids[i / TS_CHUNK_SIDE][i % TS_CHUNK_SIDE]) {
            content = ts_rect_union(content, ts_cell_rect(cell));
        }
    }
    return content;
}

TsRect ts_map_content(const TsMap *map)
{
    TsRect content = {0};
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        for (size_t i = 0; i < layer->cells.chunks.count; i++) {
            const TsCellChunk *chunk = layer->cells.chunks.items[i];
            TsRect known = ts_rect_intersection(content, ts_chunk_rect(chunk->corner));
            if (known.width < TS_CHUNK_SIDE || known.height < TS_CHUNK_SIDE) {
                content = ts_rect_union(content, content_of(chunk));
            }
        }
        for (size_t i = 0; i < layer->objects.count; i++) {
            content = ts_rect_union(content, ts_cell_rect(cell_of(map, layer->objects.items[i])));
        }
    }
    return map->infinite ? content : ts_rect_intersection(content, ts_map_cells(map));
}

typedef struct Cutting {
    const TsMap *map;
    TsRect kept;
    TsCell corner; /* the cell that becomes the first */
} Cutting;

static bool cut_chunk(const TsLayer *layer, const TsCellChunk *chunk, TsCells *grid,
                      const void *data)
{
    const Cutting *how = data;
    uint32_t gids[TS_CHUNK_SIDE * TS_CHUNK_SIDE];
    TsRect part =
        ts_rect_intersection(ts_rect_intersection(how->kept, ts_layer_room(how->map, layer)),
                             ts_chunk_rect(chunk->corner));
    if (!ts_rect_is_empty(part)) {
        ts_cells_get_rect(&layer->cells, part, gids);
        part.x -= how->corner.x;
        part.y -= how->corner.y;
        ts_cells_set_rect(grid, part, gids);
    }
    return true;
}

static bool reaches(const TsMap *map, const TsObject *object, TsRect cells)
{
    return map->orientation == TS_ORTHOGONAL
               ? ts_box_touches(ts_object_area(map, object),
                                ts_box_grown(ts_cells_box(map, cells), -0.01))
               : holds(cells, cell_of(map, object));
}

static bool is_cut_off(const TsMap *map, const TsObject *object, TsRect cells)
{
    return (map->infinite || reaches(map, object, ts_map_cells(map))) &&
           !reaches(map, object, cells);
}

size_t ts_objects_cut_off(const TsMap *map, TsRect cells)
{
    size_t count = 0;
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        for (size_t i = 0; i < layer->objects.count; i++) {
            count += is_cut_off(map, layer->objects.items[i], cells);
        }
    }
    return count;
}

static void remove_cut_objects(TsMapDocument *document, const TsLayer *layer, TsRect cells)
{
    const TsMap *map = ts_map_document_map(document);
    g_autoptr(GPtrArray) staying = g_ptr_array_new();
    for (size_t i = 0; i < layer->objects.count; i++) {
        if (!is_cut_off(map, layer->objects.items[i], cells)) {
            g_ptr_array_add(staying, layer->objects.items[i]);
        }
    }
    if (staying->len < layer->objects.count) {
        ts_edit_object_list(document, layer, staying);
    }
}

static void shift_objects(TsMapDocument *document, const TsLayer *layer, TsVec shift)
{
    g_autoptr(GArray) moved = g_array_new(FALSE, FALSE, sizeof(TsObject));
    for (size_t i = 0; i < layer->objects.count; i++) {
        TsObject values = *layer->objects.items[i];
        values.position = ts_vec_add(values.position, shift);
        g_array_append_val(moved, values);
    }
    ts_edit_objects(document, NULL, (const void *)moved->data, moved->len);
}

static void shift_picture(TsMapDocument *document, TsLayer *layer, TsVec shift)
{
    TsEdits *edits = ts_edits_begin(TS_DOCUMENT(document), NULL, TS_CHANGE_LAYERS);
    ts_edits_set(edits, layer->offset, ts_vec_add(layer->offset, shift));
    ts_edits_commit(edits);
}

/* Rows or columns that move by an odd number keep their zigzag only if the map's turns round. */
static void reshape(TsMapDocument *document, TsRect cells)
{
    TsMap *map = ts_map_document_map(document);
    bool zigzags = map->orientation == TS_STAGGERED || map->orientation == TS_HEXAGONAL;
    TsEdits *edits = ts_edits_begin(TS_DOCUMENT(document), NULL, TS_CHANGE_LAYERS);
    ts_edits_set(edits, map->width, cells.width);
    ts_edits_set(edits, map->height, cells.height);
    if (zigzags && (map->stagger_axis == TS_STAGGER_X ? cells.x : cells.y) % 2 != 0) {
        ts_edits_set(edits, map->stagger_index,
                     map->stagger_index == TS_STAGGER_ODD ? TS_STAGGER_EVEN : TS_STAGGER_ODD);
    }
    for (TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        if (layer->kind == TS_LAYER_TILES) {
            ts_edits_set(edits, layer->width, cells.width);
            ts_edits_set(edits, layer->height, cells.height);
        }
    }
    ts_edits_commit(edits);
}

static void cut_out(TsMapDocument *document, TsRect cells, bool moves, bool removes_objects)
{
    TsMap *map = ts_map_document_map(document);
    TsCell corner = moves ? (TsCell){cells.x, cells.y} : (TsCell){0, 0};
    ts_edit_selected_area(document, &(TsArea){0});
    ts_edit_grids(document, &(TsRegridding){cut_chunk, NULL, &(Cutting){map, cells, corner}, true});
    for (const TsLayer *layer = NULL;
         removes_objects && (layer = ts_layer_next(&map->root, layer));) {
        remove_cut_objects(document, layer, cells);
    }
    if (!moves) {
        return;
    }
    TsVec old_corner = ts_cell_box(map, corner).min;
    TsVec old_origin = ts_position_to_pixel(map, (TsVec){0, 0});
    reshape(document, cells);
    TsVec shift = ts_vec_sub(ts_cell_box(map, (TsCell){0, 0}).min, old_corner);
    for (TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        if (layer->kind == TS_LAYER_IMAGE) {
            shift_picture(document, layer, shift);
        }
        shift_objects(document, layer, ts_pixel_to_position(map, ts_vec_add(old_origin, shift)));
    }
}

void ts_edit_resize(TsMapDocument *document, TsRect cells, bool removes_objects)
{
    const TsMap *map = ts_map_document_map(document);
    bool same = !map->infinite && !cells.x && !cells.y && cells.width == map->width &&
                cells.height == map->height;
    if (!same && !ts_rect_is_empty(cells)) {
        ts_document_begin(TS_DOCUMENT(document), _("Resize Map"));
        cut_out(document, cells, !map->infinite, removes_objects);
        ts_document_commit(TS_DOCUMENT(document));
    }
}

void ts_edit_infinite(TsMapDocument *document, bool infinite)
{
    TsMap *map = ts_map_document_map(document);
    if (map->infinite == infinite) {
        return;
    }
    ts_document_begin(TS_DOCUMENT(document), infinite ? _("Make Infinite") : _("Make Finite"));
    if (!infinite) {
        TsRect content = ts_map_content(map);
        TsRect as_it_was = {0, 0, MAX(map->width, 1), MAX(map->height, 1)};
        cut_out(document, ts_rect_is_empty(content) ? as_it_was : content, true, false);
    }
    TsEdits *edits = ts_edits_begin(TS_DOCUMENT(document), NULL, TS_CHANGE_LAYERS);
    ts_edits_set(edits, map->infinite, infinite);
    ts_edits_commit(edits);
    ts_document_commit(TS_DOCUMENT(document));
}

static int32_t wrapped(int32_t value, int32_t start, int32_t length, bool wraps)
{
    return wraps && length > 0 ? start + ((value - start) % length + length) % length : value;
}

static TsCell destination(const TsOffset *offset, TsCell cell)
{
    TsRect within = offset->within;
    return (TsCell){wrapped(cell.x + offset->by.x, within.x, within.width, offset->wrap_x),
                    wrapped(cell.y + offset->by.y, within.y, within.height, offset->wrap_y)};
}

typedef struct Offsetting {
    const TsMap *map;
    const TsOffset *offset;
} Offsetting;

static bool is_offset(const TsLayer *layer, const void *data)
{
    const TsOffset *offset = ((const Offsetting *)data)->offset;
    return (offset->by.x || offset->by.y) && !ts_layer_look(layer).locked &&
           (!offset->only || ts_layer_is_within(layer, offset->only));
}

static bool offset_chunk(const TsLayer *layer, const TsCellChunk *chunk, TsCells *grid,
                         const void *data)
{
    const Offsetting *how = data;
    const TsOffset *offset = how->offset;
    bool is_bounded = !ts_rect_is_empty(offset->within);
    TsRect room = ts_layer_room(how->map, layer);
    for (int i = 0; i < TS_CHUNK_SIDE * TS_CHUNK_SIDE; i++) {
        uint32_t gid = chunk->gids[i / TS_CHUNK_SIDE][i % TS_CHUNK_SIDE];
        TsCell cell = {chunk->corner.x + i % TS_CHUNK_SIDE, chunk->corner.y + i / TS_CHUNK_SIDE};
        bool moves = gid && (!is_bounded || holds(offset->within, cell));
        cell = moves ? destination(offset, cell) : cell;
        if (gid && holds(moves && is_bounded ? offset->within : room, cell)) {
            ts_cells_set(grid, cell.x, cell.y, gid);
        }
    }
    return true;
}

static TsVec way_between(const TsMap *map, TsCell from, TsCell to)
{
    return ts_vec_sub(ts_pixel_to_position(map, ts_cell_box(map, to).min),
                      ts_pixel_to_position(map, ts_cell_box(map, from).min));
}

static void offset_objects(TsMapDocument *document, const TsLayer *layer, const TsOffset *offset)
{
    const TsMap *map = ts_map_document_map(document);
    g_autoptr(GArray) moved = g_array_new(FALSE, FALSE, sizeof(TsObject));
    for (size_t i = 0; i < layer->objects.count; i++) {
        TsObject values = *layer->objects.items[i];
        TsCell cell = cell_of(map, &values);
        if (ts_rect_is_empty(offset->within) || holds(offset->within, cell)) {
            values.position =
                ts_vec_add(values.position, way_between(map, cell, destination(offset, cell)));
            g_array_append_val(moved, values);
        }
    }
    ts_edit_objects(document, NULL, (const void *)moved->data, moved->len);
}

void ts_edit_offset(TsMapDocument *document, const TsOffset *offset)
{
    const TsMap *map = ts_map_document_map(document);
    ts_document_begin(TS_DOCUMENT(document), _("Offset Map"));
    Offsetting how = {map, offset};
    ts_edit_grids(document, &(TsRegridding){offset_chunk, is_offset, &how, true});
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        if (is_offset(layer, &how)) {
            offset_objects(document, layer, offset);
        }
    }
    ts_document_commit(TS_DOCUMENT(document));
}
