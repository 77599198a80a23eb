#include "editor/tools/painting.h"

GPtrArray *ts_painted_layers(const TsToolbox *box, bool all, bool editing)
{
    const TsLayer *current = ts_map_document_layer(box->document);
    all |= box->options[TS_OPTION_ALL_LAYERS];
    GPtrArray *layers = g_ptr_array_new();
    for (TsLayer *layer = NULL; (layer = ts_layer_next(&ts_toolbox_map(box)->root, layer));) {
        bool wanted = all ? ts_layer_look(layer).visible : layer == current;
        if (layer->kind == TS_LAYER_TILES && wanted && (!editing || ts_layer_is_open(layer))) {
            g_ptr_array_add(layers, layer);
        }
    }
    return layers;
}

TsVec ts_layer_pixel(const TsToolbox *box, TsVec at)
{
    const TsLayer *layer = ts_map_document_layer(box->document);
    return layer ? ts_vec_sub(at, ts_layer_offset(ts_toolbox_map(box), layer)) : at;
}

TsTerrainChoice ts_terrain_under_pointer(const TsToolbox *box)
{
    const TsMap *map = ts_toolbox_map(box);
    TsVec pixel = ts_layer_pixel(box, box->pointer.at);
    TsCell cell = ts_cell_at(map, pixel);
    return ts_terrain_at(map, ts_map_document_layer(box->document), cell,
                         ts_lattice_place(map, cell, pixel));
}

void ts_follow_pointer(TsToolbox *box, TsWayVisitor visit, gpointer data)
{
    const TsMap *map = ts_toolbox_map(box);
    TsVec from = ts_layer_pixel(box, box->previous.at);
    TsVec to = ts_layer_pixel(box, box->pointer.at);
    double stride = ts_max(ts_min(map->tile_width, map->tile_height), 1) / 4;
    int32_t steps = ts_floor(ts_vec_distance(from, to) / stride) + 1;
    for (int32_t i = 0; i < steps; i++) {
        visit(box, ts_vec_lerp(from, to, (double)i / steps),
              i + 1 < steps ? ts_vec_lerp(from, to, (i + 1.0) / steps) : to, data);
    }
}

static void note_cell(TsToolbox *box, TsVec from, TsVec to, gpointer cells)
{
    TsCell cell = ts_cell_at(ts_toolbox_map(box), to);
    if (!ts_cell_equal(cell, ts_cell_at(ts_toolbox_map(box), from))) {
        g_array_append_val(cells, cell);
    }
}

GArray *ts_cells_passed(TsToolbox *box)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(TsCell));
    ts_follow_pointer(box, note_cell, cells);
    return cells;
}

void ts_confine_edits(const TsToolbox *box, GArray *edits)
{
    const TsArea *selection = ts_map_document_area(box->document);
    if (ts_area_is_empty(selection)) {
        return;
    }
    guint kept = 0;
    for (guint i = 0; i < edits->len; i++) {
        TsCellEdit edit = g_array_index(edits, TsCellEdit, i);
        if (ts_area_has(selection, edit.cell)) {
            g_array_index(edits, TsCellEdit, kept++) = edit;
        }
    }
    g_array_set_size(edits, kept);
}

void ts_confine_area(const TsToolbox *box, TsArea *area)
{
    const TsArea *selection = ts_map_document_area(box->document);
    if (!ts_area_is_empty(selection)) {
        ts_area_combine(area, selection, TS_AREA_INTERSECT);
    }
}

static void touch(TsToolbox *box, const TsLayer *layer, TsRect cells)
{
    TsToolWork *work = box->work;
    if (!ts_index_find(&work->touched, (uint32_t)layer->id)) {
        ts_index_set(&work->touched, (uint32_t)layer->id, (uint32_t)work->touches.count);
        ts_array_push(&work->touches, (TsRect){0});
    }
    TsRect *touched = &work->touches.items[*ts_index_find(&work->touched, (uint32_t)layer->id)];
    *touched = ts_rect_union(
        *touched, ts_rect_intersection(cells, ts_layer_room(ts_toolbox_map(box), layer)));
}

void ts_paint_edits(TsToolbox *box, const TsLayer *layer, const GArray *edits)
{
    TsRect cells = {0};
    for (guint i = 0; i < edits->len; i++) {
        cells = ts_rect_union(cells, ts_cell_rect(g_array_index(edits, TsCellEdit, i).cell));
    }
    touch(box, layer, cells);
    ts_edit_cells(box->document, layer, (const TsCellEdit *)edits->data, edits->len);
}

void ts_paint_area(TsToolbox *box, const TsLayer *layer, const TsArea *area,
                   const TsPattern *pattern)
{
    touch(box, layer, ts_area_bounds(area));
    ts_edit_area(box->document, layer, area, pattern ? ts_pattern_row : NULL, pattern);
}

void ts_paint_cells(TsToolbox *box, const TsLayer *layer, const TsArea *area, const TsCells *cells)
{
    touch(box, layer, ts_area_bounds(area));
    ts_edit_area(box->document, layer, area, ts_painted_row, cells);
}

void ts_take_ink(TsToolbox *box)
{
    TsReport report = {0};
    ts_stamp_clear(&box->work->ink);
    box->work->ink = ts_stamp_import(&box->stamp, box->document, &report);
    ts_messages_take(ts_workbench_messages(box->workbench), &report);
}

const TsLayer *ts_ink_layer(TsToolbox *box, size_t index)
{
    const TsStamp *ink = &box->work->ink;
    const TsLayer *layer = ts_stamp_find_layer(ink, box->document, index);
    if (!layer) {
        const TsLayer *below = index ? ts_stamp_find_layer(ink, box->document, index - 1)
                                     : ts_map_document_layer(box->document);
        layer =
            ts_edit_add_layer(box->document, below, TS_LAYER_TILES, ink->layers.items[index].name);
        /* It may have been given another name, if a layer of another kind has that one. */
        g_free(ink->layers.items[index].name);
        ink->layers.items[index] = (TsStampLayer){g_strdup(layer->name), layer->id};
    }
    return ts_layer_is_open(layer) ? layer : NULL;
}

uint64_t ts_pattern_seed(const TsToolbox *box)
{
    return box->options[TS_OPTION_RANDOM] ? box->work->seed : 0;
}

void ts_stamp_edits(const TsToolbox *box, const TsStamp *stamp, size_t layer, const GArray *cells,
                    GArray *edits)
{
    const TsMap *map = ts_toolbox_map(box);
    uint64_t seed = ts_pattern_seed(box);
    g_auto(TsPattern) pattern = seed ? ts_pattern_of(stamp, map, layer, seed) : (TsPattern){0};
    for (guint i = 0; i < cells->len; i++) {
        TsCell cell = g_array_index(cells, TsCell, i);
        if (pattern.odds.count) {
            TsCellEdit edit = {cell, ts_pattern_at(&pattern, cell)};
            g_array_append_val(edits, edit);
        }
        for (size_t j = 0; !seed && j < stamp->tiles.count; j++) {
            const TsStampTile *tile = &stamp->tiles.items[j];
            TsCellEdit edit = {ts_lattice_move(map, cell, tile->step), tile->gid};
            if (tile->layer == layer) {
                g_array_append_val(edits, edit);
            }
        }
    }
}
