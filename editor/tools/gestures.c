/* Hands what the pointer does to the tool in hand, within one undo step. */
#include "base/i18n.h"
#include "editor/tools/marquee.h"
#include "editor/tools/objects.h"
#include "editor/tools/tool.h"

static const TsTool *const TOOLS[TS_TOOL_COUNT] = {
    [TS_TOOL_BRUSH] = &TS_BRUSH,
    [TS_TOOL_TERRAIN] = &TS_TERRAIN_BRUSH,
    [TS_TOOL_FILL] = &TS_FILL,
    [TS_TOOL_BLOCK] = &TS_SHAPE_FILL,
    [TS_TOOL_OVAL] = &TS_SHAPE_FILL,
    [TS_TOOL_ERASER] = &TS_ERASER,
    [TS_TOOL_MATERIAL] = &TS_MATERIAL_BRUSH,
    [TS_TOOL_MARQUEE] = &TS_MARQUEE,
    [TS_TOOL_WAND] = &TS_WAND,
    [TS_TOOL_ALIKE] = &TS_WAND,
    [TS_TOOL_SELECT] = &TS_SELECT,
    [TS_TOOL_POINTS] = &TS_POINT_EDITOR,
    [TS_TOOL_PLACE] = &TS_PLACE,
    [TS_TOOL_RECTANGLE] = &TS_DRAW_BOX,
    [TS_TOOL_ELLIPSE] = &TS_DRAW_BOX,
    [TS_TOOL_CAPSULE] = &TS_DRAW_BOX,
    [TS_TOOL_POINT] = &TS_DRAW_POINT,
    [TS_TOOL_POLYGON] = &TS_DRAW_PATH,
    [TS_TOOL_POLYLINE] = &TS_DRAW_PATH,
    [TS_TOOL_TILE] = &TS_DRAW_TILE,
    [TS_TOOL_TEXT] = &TS_DRAW_BOX,
};

static const TsTool *tool_in_hand(const TsToolbox *self)
{
    return self->asked_field ? &TS_PICK_OBJECT : TOOLS[self->kind];
}

static const char *lack_of(const TsToolbox *self, unsigned needs)
{
    if (needs & TS_NEEDS_FILLING) {
        needs |= self->fills_terrain ? TS_NEEDS_TERRAIN : TS_NEEDS_STAMP;
    }
    if (needs & TS_NEEDS_STAMP && self->stamp.tiles.count == 0) {
        return _("Choose tiles first, in the palette or with the right button");
    }
    if (needs & TS_NEEDS_TERRAIN && !ts_terrain_of(ts_toolbox_map(self), self->terrain)) {
        return _("Choose a terrain first. Terrains are made in the tileset's editor");
    }
    bool has_model =
        self->template_path || (self->prefab && ts_workbench_prefab(self->workbench, self->prefab));
    return needs & TS_NEEDS_MODEL && !has_model ? _("Choose a prefab or a template first") : NULL;
}

static const char *obstacle_to(const TsToolbox *self, const TsTool *tool)
{
    const TsLayer *layer = tool->needs & TS_NEEDS_TILE_LAYER
                               ? ts_map_document_layer(self->document)
                               : ts_map_document_layer_for(self->document, TS_LAYER_OBJECTS);
    if (tool->needs & TS_NEEDS_TILE_LAYER && !(layer && layer->kind == TS_LAYER_TILES)) {
        return _("Choose a tile layer first");
    }
    if (tool->needs & TS_NEEDS_OPEN_LAYER && layer && !ts_layer_is_open(layer)) {
        return ts_layer_look(layer).visible ? _("This layer is locked") : _("This layer is hidden");
    }
    return lack_of(self, tool->needs);
}

const char *ts_toolbox_obstacle(const TsToolbox *self)
{
    return obstacle_to(self, tool_in_hand(self));
}

const char *ts_toolbox_confinement(const TsToolbox *self)
{
    const TsArea *selection = ts_map_document_area(self->document);
    bool outside = self->kind <= TS_TOOL_ERASER && !self->asked_field && self->hovering &&
                   !ts_area_is_empty(selection) &&
                   !ts_area_has(selection, ts_toolbox_cell(self, self->pointer.at));
    return outside ? _("Only the selected cells can be changed. Esc drops the selection.") : NULL;
}

const char *ts_toolbox_hint(const TsToolbox *self)
{
    if (self->gesture && self->gesture->hint) {
        return _(self->gesture->hint);
    }
    const char *obstacle = ts_toolbox_obstacle(self);
    obstacle = obstacle ? obstacle : ts_toolbox_confinement(self);
    return obstacle ? obstacle : _(tool_in_hand(self)->hint);
}

static void forget_touches(TsToolWork *work)
{
    ts_index_clear(&work->touched);
    work->touches.count = 0;
}

void ts_toolbox_begin(TsToolbox *box, const char *label)
{
    forget_touches(box->work);
    ts_document_begin(TS_DOCUMENT(box->document), label);
}

void ts_toolbox_rewind(TsToolbox *box)
{
    forget_touches(box->work);
    ts_document_rewind(TS_DOCUMENT(box->document));
}

void ts_toolbox_commit(TsToolbox *box)
{
    TsToolWork *work = box->work;
    /* The hook may add layers, so they are known by id. */
    for (size_t i = 0; box->after_stroke && i < work->touched.capacity; i++) {
        const TsIndexSlot *slot = &work->touched.slots[i];
        const TsLayer *layer =
            slot->used ? ts_map_layer(ts_toolbox_map(box), (int32_t)slot->key) : NULL;
        if (layer && !ts_rect_is_empty(work->touches.items[slot->value])) {
            box->after_stroke(box, layer, work->touches.items[slot->value], box->stroke_data);
        }
    }
    ts_stamp_clear(&work->ink);
    ts_document_commit(TS_DOCUMENT(box->document));
}

/* A dialog would end the drag, so a tool leaves long work until the button is up. */
static void while_held(TsToolbox *self, void (*act)(TsToolbox *box))
{
    TS_DOCUMENT(self->document)->urgent = true;
    act(self);
    TS_DOCUMENT(self->document)->urgent = false;
}

void ts_toolbox_press(TsToolbox *self, TsPointer pointer)
{
    if (ts_workbench_is_busy(self->workbench) || ts_toolbox_cancel(self)) {
        return;
    }
    self->hovering = true;
    self->pointer = self->start = self->previous = pointer;
    self->dragged = false;
    self->work->grab = TS_GRAB_NOTHING;
    self->work->anchored &= pointer.extend;
    const TsTool *tool = pointer.secondary ? tool_in_hand(self)->secondary : tool_in_hand(self);
    if (!tool || obstacle_to(self, tool)) {
        return;
    }
    self->gesture = tool;
    ts_toolbox_begin(self, _(tool->label));
    if (tool->press) {
        while_held(self, tool->press);
    }
}

void ts_toolbox_move(TsToolbox *self, TsPointer pointer)
{
    if (ts_workbench_is_busy(self->workbench)) {
        return;
    }
    self->hovering = true;
    self->previous = self->pointer;
    self->pointer = pointer;
    self->dragged |= ts_vec_distance(pointer.at, self->start.at) > pointer.slack;
    self->work->anchored &= pointer.extend || self->gesture;
    if (self->gesture && self->gesture->drag) {
        while_held(self, self->gesture->drag);
    }
}

void ts_toolbox_release(TsToolbox *self)
{
    const TsTool *tool = self->gesture;
    if (!tool || self->work->releasing) {
        return;
    }
    self->work->releasing = true;
    if (tool->release) {
        tool->release(self);
    }
    self->work->releasing = false;
    self->gesture = NULL;
    ts_toolbox_commit(self);
}

void ts_toolbox_leave(TsToolbox *self)
{
    self->hovering = false;
}

/* A tool may take up another as it ends, which must not take its work back. */
bool ts_toolbox_cancel(TsToolbox *self)
{
    if (self->work->releasing || !g_steal_pointer(&self->gesture)) {
        return false;
    }
    ts_toolbox_rewind(self);
    ts_toolbox_commit(self);
    return true;
}

void ts_toolbox_escape(TsToolbox *self)
{
    TsToolWork *work = self->work;
    if (ts_toolbox_cancel(self) || work->draft.count || work->anchored ||
        ts_points_selected(self)) {
        work->draft.count = 0;
        work->anchored = false;
        ts_index_clear(&work->points);
        ts_document_announce(TS_DOCUMENT(self->document), TS_CHANGE_TOOL);
    } else if (self->asked_field) {
        ts_toolbox_ask_for_object(self, NULL);
    } else if (self->kind > TS_TOOL_SELECT) {
        ts_toolbox_choose(self, TS_TOOL_SELECT);
    } else if (self->kind == TS_TOOL_SELECT) {
        ts_map_document_select(self->document, NULL, 0);
    } else {
        ts_cells_select_none(self);
    }
}

/* Measuring very many selected objects is not for every frame. */
static const TsObjectFrame *outline_of(TsToolbox *self)
{
    if (!self->work->outline_known) {
        self->work->outline = ts_frame_of_selection(self);
        self->work->outline_known = true;
    }
    return &self->work->outline;
}

static void preview_frame(TsToolbox *self, TsDrawList *list)
{
    const TsObjectFrame *frame = outline_of(self);
    double slack = TS_CLICK_SLACK / ts_preview_scale(list);
    if (!frame->handle_count || (self->gesture && self->dragged)) {
        return;
    }
    int hovered = self->hovering ? ts_frame_handle_at(frame, self->pointer) : TS_NO_HANDLE;
    TsVec at[TS_HANDLE_COUNT];
    for (int handle = 0; handle < TS_HANDLE_COUNT; handle++) {
        at[handle] = ts_frame_handle(frame, handle, slack);
    }
    ts_draw_lines(list, at, TS_HANDLE_TURN, true, 1, TS_PREVIEW_LINE);
    if (frame->handle_count > TS_HANDLE_TURN) {
        ts_draw_lines(list, (TsVec[]){at[1], at[TS_HANDLE_TURN]}, 2, false, 1, TS_PREVIEW_LINE);
    }
    for (int handle = 0; handle < frame->handle_count; handle++) {
        ts_preview_handle(list, at[handle], handle == TS_HANDLE_TURN, handle == hovered);
    }
}

void ts_toolbox_preview(TsToolbox *self, TsDrawList *list, TsBox seen)
{
    const TsLayer *layer = ts_map_document_layer(self->document);
    if (ts_tool_paints(self->kind) && layer && layer->kind == TS_LAYER_TILES) {
        ts_preview_selection(list, ts_toolbox_map(self), layer,
                             ts_map_document_area(self->document), seen);
    } else if (tool_in_hand(self) == &TS_SELECT) {
        preview_frame(self, list);
    } else if (tool_in_hand(self) == &TS_POINT_EDITOR) {
        ts_preview_points(self, list, seen);
    }
    const TsTool *tool = self->gesture;
    if (!tool && (self->hovering || ts_toolbox_is_drafting(self)) && !ts_toolbox_obstacle(self)) {
        tool = tool_in_hand(self);
    }
    if (tool && tool->preview && !ts_workbench_is_busy(self->workbench)) {
        tool->preview(self, list, seen);
    }
}
