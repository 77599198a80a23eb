#include "base/i18n.h"
#include "draw/map.h"
#include "editor/tools/tool.h"

static const TsTool *const TOOLS[TS_TOOL_COUNT] = {&TS_BRUSH, &TS_ERASER, &TS_FILL, &TS_SELECT,
                                                   &TS_PLACE};

static bool is_usable(const TsMap *map, TsStamp stamp)
{
    for (int32_t i = 0; i < stamp.width * stamp.height; i++) {
        TsTileRef tile = ts_map_tile(map, stamp.gids[i]);
        if (stamp.gids[i] &&
            !(tile.tileset && (tile.tileset->missing || ts_tileset_has(tile.tileset, tile.id)))) {
            return false;
        }
    }
    return true;
}

static void follow_document(TsDocument *document, const TsChange *change, TsToolbox *self)
{
    g_clear_pointer(&self->region, g_array_unref);
    if (change->kind == TS_CHANGE_TILESETS &&
        !is_usable(ts_map_document_map(self->document), self->stamp)) {
        self->stamp.width = self->stamp.height = 0;
        ts_document_announce(document, TS_CHANGE_TOOL);
    }
}

TsToolbox *ts_toolbox_new(TsWorkbench *workbench, TsMapDocument *document)
{
    TsToolbox *self = g_rc_box_new0(TsToolbox);
    self->workbench = g_object_ref(workbench);
    self->document = g_object_ref(document);
    g_signal_connect(document, "changed", G_CALLBACK(follow_document), self);
    return self;
}

TsToolbox *ts_toolbox_ref(TsToolbox *self)
{
    return g_rc_box_acquire(self);
}

static void clear(gpointer data)
{
    TsToolbox *self = data;
    g_signal_handlers_disconnect_by_data(self->document, self);
    g_object_unref(self->document);
    g_clear_pointer(&self->region, g_array_unref);
    g_free(self->stamp.gids);
    g_free(self->prefab);
    g_object_unref(self->workbench);
}

void ts_toolbox_unref(TsToolbox *self)
{
    g_rc_box_release_full(self, clear);
}

void ts_toolbox_choose(TsToolbox *self, TsToolKind kind)
{
    ts_toolbox_cancel(self);
    self->kind = kind;
    TsLayerKind wanted = ts_tool_paints(kind) ? TS_LAYER_TILES : TS_LAYER_OBJECTS;
    const TsLayer *layer = ts_map_document_layer_for(self->document, wanted);
    if (layer) {
        ts_map_document_choose_layer(self->document, layer->id);
    }
    if (ts_tool_paints(kind)) {
        ts_map_document_select(self->document, NULL, 0);
    }
    ts_document_announce(TS_DOCUMENT(self->document), TS_CHANGE_TOOL);
}

void ts_toolbox_choose_layer(TsToolbox *self, const TsLayer *layer)
{
    ts_toolbox_cancel(self);
    ts_map_document_choose_layer(self->document, layer->id);
    if (layer->kind == (ts_tool_paints(self->kind) ? TS_LAYER_OBJECTS : TS_LAYER_TILES)) {
        ts_toolbox_choose(self, layer->kind == TS_LAYER_TILES ? TS_TOOL_BRUSH : TS_TOOL_SELECT);
    }
}

void ts_toolbox_choose_stamp(TsToolbox *self, TsStamp stamp)
{
    stamp.gids = g_memdup2(stamp.gids, (gsize)stamp.width * (gsize)stamp.height * sizeof(uint32_t));
    g_free(self->stamp.gids);
    self->stamp = stamp;
    ts_toolbox_choose(self, self->kind == TS_TOOL_FILL ? TS_TOOL_FILL : TS_TOOL_BRUSH);
}

void ts_toolbox_choose_prefab(TsToolbox *self, const char *name)
{
    char *copy = g_strdup(name);
    g_free(self->prefab);
    self->prefab = copy;
    ts_toolbox_choose(self, TS_TOOL_PLACE);
}

static const char *layer_obstacle(const TsLayer *layer)
{
    TsLayerLook look = ts_layer_look(layer);
    if (!look.visible) {
        return _("This layer is hidden");
    }
    return look.locked ? _("This layer is locked") : NULL;
}

static bool is_on_tile_layer(const TsToolbox *self)
{
    const TsLayer *layer = ts_map_document_layer(self->document);
    return layer && layer->kind == TS_LAYER_TILES;
}

const char *ts_toolbox_obstacle(const TsToolbox *self)
{
    if (self->kind == TS_TOOL_SELECT) {
        return NULL;
    }
    if (self->kind == TS_TOOL_PLACE) {
        const TsLayer *layer = ts_map_document_layer_for(self->document, TS_LAYER_OBJECTS);
        if (!self->prefab || !ts_workbench_prefab(self->workbench, self->prefab)) {
            return _("Choose a prefab first");
        }
        return layer ? layer_obstacle(layer) : NULL;
    }
    if (!is_on_tile_layer(self)) {
        return _("Choose a tile layer first");
    }
    if (self->kind != TS_TOOL_ERASER && self->stamp.width == 0) {
        return _("Choose tiles first, in the palette or with the right button");
    }
    return layer_obstacle(ts_map_document_layer(self->document));
}

static const TsTool *tool_for(const TsToolbox *self, bool secondary)
{
    if (secondary) {
        return ts_tool_paints(self->kind) && is_on_tile_layer(self) ? &TS_PICKER : NULL;
    }
    return ts_toolbox_obstacle(self) ? NULL : TOOLS[self->kind];
}

void ts_toolbox_press(TsToolbox *self, TsPointer pointer)
{
    if (ts_toolbox_cancel(self)) {
        return;
    }
    if (pointer.secondary && self->kind == TS_TOOL_PLACE) {
        ts_toolbox_choose(self, TS_TOOL_SELECT);
    }
    self->hovering = true;
    self->pointer = self->start = self->previous = pointer;
    self->dragged = false;
    self->gesture = tool_for(self, pointer.secondary);
    if (self->gesture) {
        ts_document_begin(TS_DOCUMENT(self->document), _(self->gesture->label));
        if (self->gesture->press) {
            self->gesture->press(self);
        }
    }
}

void ts_toolbox_move(TsToolbox *self, TsPointer pointer)
{
    self->hovering = true;
    self->previous = self->pointer;
    self->pointer = pointer;
    self->dragged |= ts_vec_distance(pointer.at, self->start.at) > pointer.slack;
    if (self->gesture && self->gesture->drag) {
        self->gesture->drag(self);
    }
}

void ts_toolbox_release(TsToolbox *self)
{
    const TsTool *tool = g_steal_pointer(&self->gesture);
    if (tool) {
        if (tool->release) {
            tool->release(self);
        }
        ts_document_commit(TS_DOCUMENT(self->document));
    }
}

void ts_toolbox_leave(TsToolbox *self)
{
    self->hovering = false;
}

bool ts_toolbox_cancel(TsToolbox *self)
{
    if (!g_steal_pointer(&self->gesture)) {
        return false;
    }
    ts_document_rewind(TS_DOCUMENT(self->document));
    ts_document_commit(TS_DOCUMENT(self->document));
    return true;
}

void ts_toolbox_preview(TsToolbox *self, TsDrawList *list, TsBox seen)
{
    const TsTool *tool = self->gesture;
    if (!tool && self->hovering) {
        tool = tool_for(self, false);
    }
    if (tool) {
        tool->preview(self, list, seen);
    }
}

TsCell ts_toolbox_cell(const TsToolbox *self, TsVec at)
{
    const TsMap *map = ts_map_document_map(self->document);
    const TsLayer *layer = ts_map_document_layer(self->document);
    return ts_cell_at(map, layer ? ts_vec_sub(at, ts_layer_offset(map, layer)) : at);
}

void ts_preview_cell(const TsToolbox *box, TsDrawList *list, TsCellEdit edit, uint32_t color)
{
    const TsMap *map = ts_map_document_map(box->document);
    const TsLayer *layer = ts_map_document_layer(box->document);
    if (!ts_layer_has_cell(map, layer, edit.cell)) {
        return;
    }
    TsAffine outer = list->transform;
    list->transform = ts_affine_compose(outer, ts_affine_at(ts_layer_offset(map, layer)));
    TsTileRef tile = ts_map_tile(map, edit.gid);
    if (tile.tileset) {
        ts_draw_tile(list, tile.tileset, tile.id, ts_tile_transform(map, edit.cell, tile),
                     TS_PREVIEW_TILE);
    }
    if (color) {
        TsVec corners[TS_MOST_CELL_CORNERS];
        size_t count = ts_cell_outline(map, edit.cell, corners);
        ts_draw_fill(list, corners, count, ts_color_faded(color, 0.2));
        ts_draw_lines(list, corners, count, true, 1, color);
    }
    list->transform = outer;
}
