#include "editor/tools/clipboard.h"

#include "base/i18n.h"
#include "editor/document/part_copy.h"
#include "editor/tools/marquee.h"
#include "editor/tools/objects.h"
#include "editor/tools/painting.h"

#define CLIP_PATH "/clipboard.tmx"

/* Infinite, so that each tile can keep its own cell. */
static TsMap *clip_like(const TsMap *map)
{
    TsMap *clip = ts_map_new(map->file->assets, CLIP_PATH, map->width, map->height, map->tile_width,
                             map->tile_height);
    clip->orientation = map->orientation;
    clip->hex_side = map->hex_side;
    clip->stagger_axis = map->stagger_axis;
    clip->stagger_index = map->stagger_index;
    clip->skew = map->skew;
    clip->infinite = true;
    return clip;
}

static TsLayer *add_layer(TsMap *clip, TsLayerKind kind, const char *name)
{
    TsLayer *layer = ts_layer_new(clip, kind, name);
    ts_layer_insert(clip, &clip->root, clip->root.layers.count, layer);
    return layer;
}

/* Gids stay as they are, so the clip needs only the tilesets that they lie in. */
static void bring_tileset(TsMap *clip, const TsMap *from, uint32_t gid)
{
    const TsTilesetLink *link = ts_map_link_of(from, gid);
    size_t place = 0;
    while (link && place < clip->tilesets.count &&
           clip->tilesets.items[place]->first_gid < link->first_gid) {
        place++;
    }
    if (link && (place == clip->tilesets.count ||
                 clip->tilesets.items[place]->first_gid != link->first_gid)) {
        TsReport ignored = {0};
        TsTilesetLink *copy =
            ts_copy_link(&(TsCopier){from->file, clip->file, true, &ignored}, link);
        ts_list_insert(clip->file, &clip->tilesets, place, copy);
        ts_report_free(&ignored);
    }
}

static GBytes *written(const TsMap *clip)
{
    TsBuffer text = {0};
    ts_tiled_write(clip->file, CLIP_PATH, &text);
    GBytes *bytes = g_bytes_new(text.data, text.size);
    ts_buffer_free(&text);
    return bytes;
}

static GBytes *text_of(TsMap *clip)
{
    GBytes *bytes = written(clip);
    ts_map_free(clip);
    return bytes;
}

GBytes *ts_clip_of_stamp(const TsToolbox *box, const TsStamp *stamp)
{
    const TsMap *map = ts_toolbox_map(box);
    if (stamp->tiles.count == 0) {
        return NULL;
    }
    TsMap *clip = clip_like(map);
    for (size_t i = 0; i < MAX(stamp->layers.count, 1); i++) {
        add_layer(clip, TS_LAYER_TILES, stamp->layers.count ? stamp->layers.items[i].name : "");
    }
    for (size_t i = 0; i < stamp->tiles.count; i++) {
        const TsStampTile *tile = &stamp->tiles.items[i];
        TsCell cell = ts_lattice_move(map, stamp->home, tile->step);
        ts_cells_set(&clip->root.layers.items[tile->layer]->cells, cell.x, cell.y, tile->gid);
        bring_tileset(clip, stamp->source ? stamp->source : map, tile->gid);
    }
    /* A second layer is what tells that the names count. */
    if (stamp->layers.count == 1) {
        add_layer(clip, TS_LAYER_TILES, "");
    }
    return text_of(clip);
}

static GBytes *clip_of_objects(const TsToolbox *box)
{
    const TsMap *map = ts_toolbox_map(box);
    if (ts_map_document_selection(box->document)->len == 0) {
        return NULL;
    }
    TsMap *clip = clip_like(map);
    TsLayer *objects = add_layer(clip, TS_LAYER_OBJECTS, "");
    TsReport ignored = {0};
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        for (size_t i = 0; i < layer->objects.count; i++) {
            const TsObject *object = layer->objects.items[i];
            if (ts_map_document_is_selected(box->document, object->id)) {
                ts_object_insert(
                    clip, objects, objects->objects.count,
                    ts_copy_object(&(TsCopier){map->file, clip->file, true, &ignored}, object));
                bring_tileset(clip, map, object->gid);
            }
        }
    }
    ts_report_free(&ignored);
    return text_of(clip);
}

GBytes *ts_clip_of_selection(const TsToolbox *box)
{
    if (!ts_tool_paints(box->kind)) {
        return clip_of_objects(box);
    }
    g_auto(TsStamp) stamp = ts_cells_capture(box);
    return ts_clip_of_stamp(box, &stamp);
}

static TsStamp stamp_of_clip(const TsMap *clip)
{
    g_autoptr(GPtrArray) layers = g_ptr_array_new();
    g_auto(TsArea) area = {0};
    for (TsLayer *layer = NULL; (layer = ts_layer_next(&clip->root, layer));) {
        if (layer->kind == TS_LAYER_TILES) {
            g_ptr_array_add(layers, layer);
        }
        for (size_t i = 0; i < layer->cells.chunks.count; i++) {
            const TsCellChunk *chunk = layer->cells.chunks.items[i];
            TsAreaChunk *used = ts_area_make_chunk(&area, chunk->corner);
            for (int cell = 0; cell < TS_CHUNK_SIDE * TS_CHUNK_SIDE; cell++) {
                div_t at = div(cell, TS_CHUNK_SIDE);
                used->rows[at.quot] |= (uint16_t)((chunk->gids[at.quot][at.rem] != 0) << at.rem);
            }
        }
    }
    return ts_stamp_of_area(clip, layers, &area);
}

/* Steps are the same on the screen between grids of diamonds, but not from or to one of squares.
 * Then the cells' own numbers are kept. */
static void adapt(TsStamp *stamp, const TsMap *from, const TsMap *to)
{
    for (size_t i = 0; from->orientation != to->orientation && i < stamp->tiles.count; i++) {
        TsCell *step = &stamp->tiles.items[i].step;
        *step = ts_lattice_step(to, stamp->home, ts_lattice_move(from, stamp->home, *step));
    }
}

static void put_stamp_at_home(TsToolbox *box)
{
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(TsCell));
    g_array_append_val(cells, box->stamp.home);
    ts_toolbox_begin(box, _("Paste"));
    ts_take_ink(box);
    for (size_t i = 0; i < MAX(box->work->ink.layers.count, 1); i++) {
        const TsLayer *layer = ts_ink_layer(box, i);
        g_autoptr(GArray) edits = g_array_new(FALSE, FALSE, sizeof(TsCellEdit));
        ts_stamp_edits(box, &box->work->ink, i, cells, edits);
        if (layer) {
            ts_paint_edits(box, layer, edits);
        }
    }
    ts_toolbox_commit(box);
}

static void paste_stamp(TsToolbox *box, TsStamp stamp, bool in_place)
{
    ts_toolbox_set_option(box, TS_OPTION_RANDOM, false);
    ts_cells_select_none(box);
    ts_toolbox_choose(box, TS_TOOL_BRUSH);
    ts_toolbox_choose_stamp(box, stamp);
    if (in_place && !ts_toolbox_obstacle(box)) {
        put_stamp_at_home(box);
    }
}

/* By whole cells when snapping, so that they sit on the grid as they did. */
static void carry_to(const TsToolbox *box, GArray *objects, TsVec goal)
{
    const TsMap *map = ts_toolbox_map(box);
    TsBox all = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (guint i = 0; i < objects->len; i++) {
        all = ts_box_union(all, ts_object_bounds(map, &g_array_index(objects, TsObject, i)));
    }
    TsVec way = ts_vec_sub(goal, ts_box_centre(all));
    way = (TsVec){round(way.x), round(way.y)};
    if (box->options[TS_OPTION_SNAP]) {
        way = ts_vec_sub(ts_cell_box(map, ts_cell_at(map, goal)).min,
                         ts_cell_box(map, ts_cell_at(map, ts_box_centre(all))).min);
    }
    for (guint i = 0; i < objects->len; i++) {
        ts_object_shift(map, &g_array_index(objects, TsObject, i), way);
    }
}

static void paste_objects(TsToolbox *box, const TsMap *clip, const TsVec *goal, TsReport *report)
{
    g_autoptr(GArray) objects = g_array_new(FALSE, FALSE, sizeof(TsObject));
    TsCopier copier = {clip->file, ts_toolbox_map(box)->file, false, report};
    ts_toolbox_choose(box, TS_TOOL_SELECT);
    const TsLayer *target = ts_map_document_layer_for(box->document, TS_LAYER_OBJECTS);
    if (target && !ts_layer_is_open(target)) {
        ts_report_add(report, TS_ERROR, TS_DOCUMENT(box->document)->path, 0,
                      _("nothing was pasted, since the layer \"%s\" is hidden or locked"),
                      target->name);
        return;
    }
    ts_document_begin(TS_DOCUMENT(box->document), _("Paste"));
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&clip->root, layer));) {
        for (size_t i = 0; i < layer->objects.count; i++) {
            TsObject *object = ts_copy_object(&copier, layer->objects.items[i]);
            object->gid = ts_edit_import_tile(box->document, clip, object->gid, report);
            g_array_append_vals(objects, object, 1);
        }
    }
    if (goal && objects->len) {
        carry_to(box, objects, *goal);
    }
    ts_objects_add(box, objects);
    ts_document_commit(TS_DOCUMENT(box->document));
}

static bool has_objects(const TsMap *clip)
{
    const TsLayer *layer = ts_layer_next(&clip->root, NULL);
    while (layer && layer->objects.count == 0) {
        layer = ts_layer_next(&clip->root, layer);
    }
    return layer != NULL;
}

static TsMap *load_clip(TsWorkbench *workbench, GBytes *clip, TsReport *report)
{
    TsFiles *files = ts_workbench_files(workbench);
    ts_files_overlay(files, CLIP_PATH, g_bytes_get_data(clip, NULL), g_bytes_get_size(clip));
    TsMap *map = ts_map_load(ts_workbench_assets(workbench), CLIP_PATH, report);
    ts_files_drop_overlay(files, CLIP_PATH);
    return map;
}

/* The stamp's source is the clip's map, or NULL if that is unreadable. */
static TsStamp read_clip(const TsToolbox *box, GBytes *clip, TsReport *report)
{
    TsMap *map = load_clip(box->workbench, clip, report);
    if (!map) {
        return (TsStamp){0};
    }
    TsStamp stamp = stamp_of_clip(map);
    adapt(&stamp, map, ts_toolbox_map(box));
    stamp.source = map;
    return stamp;
}

bool ts_clip_paste(TsToolbox *box, GBytes *clip, bool in_place, TsVec middle)
{
    TsReport report = {0};
    TsStamp stamp = read_clip(box, clip, &report);
    bool readable = stamp.source != NULL;
    ts_toolbox_cancel(box);
    if (stamp.tiles.count) {
        paste_stamp(box, stamp, in_place);
    } else {
        TsVec goal = box->hovering ? box->pointer.at : middle;
        if (readable && has_objects(stamp.source)) {
            paste_objects(box, stamp.source, in_place ? NULL : &goal, &report);
        }
        ts_stamp_clear(&stamp);
    }
    ts_messages_take(ts_workbench_messages(box->workbench), &report);
    return readable;
}

bool ts_clip_recall(TsToolbox *box, GBytes *clip)
{
    TsReport report = {0};
    TsStamp stamp = read_clip(box, clip, &report);
    ts_messages_take(ts_workbench_messages(box->workbench), &report);
    if (stamp.tiles.count == 0) {
        ts_stamp_clear(&stamp);
        return false;
    }
    ts_toolbox_choose_stamp(box, stamp);
    return true;
}

GBytes *ts_clip_renumbered(TsWorkbench *workbench, GBytes *clip, const TsRenumbering *how)
{
    TsReport ignored = {0};
    TsMap *map = load_clip(workbench, clip, &ignored);
    ts_report_free(&ignored);
    g_autoptr(TsMapDocument) copies = map ? ts_map_document_new(map, false) : NULL;
    return copies && ts_renumber_copies(how, copies) ? written(map) : NULL;
}

void ts_renumber_stamp(TsToolbox *box, const TsRenumbering *how)
{
    TsStamp *stamp = &box->stamp;
    for (size_t i = 0; !stamp->source && i < stamp->tiles.count; i++) {
        uint32_t *gid = &stamp->tiles.items[i].gid;
        *gid = ts_renumbered_gid(how, ts_toolbox_map(box), *gid);
    }
    g_autoptr(GBytes) old = stamp->source ? ts_clip_of_stamp(box, stamp) : NULL;
    g_autoptr(GBytes) clip = old ? ts_clip_renumbered(box->workbench, old, how) : NULL;
    if (clip) {
        TsReport ignored = {0};
        ts_stamp_clear(stamp);
        *stamp = read_clip(box, clip, &ignored);
        ts_report_free(&ignored);
    }
}
