/* Edits collision shapes where they lie, on the sheet. */
#include "base/i18n.h"
#include "editor/tools/shape_tool.h"
#include "editor/ui/tileset/tileset_parts.h"

enum { SELECT = -1 };

typedef struct Shapes {
    TsTilesetPage *page;
    TsShapeTool tool;
    GArray *copied; /* of TsObject */
} Shapes;

static bool is_in_use(gpointer mode, int value G_GNUC_UNUSED)
{
    return ((const Shapes *)mode)->page->state == mode;
}

static bool has_tiles(gpointer mode, int value)
{
    return is_in_use(mode, value) && ((const Shapes *)mode)->page->selection->len > 0;
}

static void choose_tool(gpointer mode, int kind)
{
    Shapes *self = mode;
    ts_page_settle(TS_PAGE(self->page));
    self->tool.adds = kind != SELECT;
    self->tool.kind = (TsObjectShape)MAX(kind, 0);
}

static bool has_tool(gpointer mode, int kind)
{
    const TsShapeTool *tool = &((const Shapes *)mode)->tool;
    return kind == (tool->adds ? (int)tool->kind : SELECT);
}

typedef enum Change { FIT_BOX, FIT_OUTLINE, PASTE, DELETE } Change;

static void change_tile(const Shapes *self, int32_t id, Change change)
{
    const TsTilesetPage *page = self->page;
    if (change <= FIT_OUTLINE) {
        ts_edit_trace_shape(page->document, page->tileset, id, change == FIT_BOX);
        return;
    }
    ts_edit_clear_shapes(page->document, page->tileset, id);
    for (guint i = 0; change == PASTE && i < self->copied->len; i++) {
        ts_edit_add_shape(page->document, page->tileset, id,
                          &g_array_index(self->copied, TsObject, i));
    }
}

static void change_tiles(gpointer mode, int change)
{
    static const char *const LABELS[] = {N_("Fit Shapes"), N_("Fit Shapes"), N_("Paste Shapes"),
                                         N_("Delete Shapes")};
    Shapes *self = mode;
    const TsTilesetPage *page = self->page;
    ts_page_settle(TS_PAGE(self->page));
    if (change == DELETE && self->tool.shape) {
        ts_edit_remove_shape(page->document, page->tileset, self->tool.id, self->tool.shape);
        return;
    }
    ts_document_begin(page->document, _(LABELS[change]));
    for (guint i = 0; i < page->selection->len; i++) {
        change_tile(self, g_array_index(page->selection, int32_t, i), (Change)change);
    }
    ts_document_commit(page->document);
}

static void copy_shapes(gpointer mode, int value G_GNUC_UNUSED)
{
    const Shapes *self = mode;
    const TsTile *tile = ts_tileset_tile(self->page->tileset, ts_tileset_page_current(self->page));
    g_array_set_size(self->copied, 0);
    for (size_t i = 0; tile && tile->shapes && i < tile->shapes->objects.count; i++) {
        g_array_append_vals(self->copied, tile->shapes->objects.items[i], 1);
    }
}

static bool can_paste(gpointer mode, int value)
{
    return has_tiles(mode, value) && ((const Shapes *)mode)->copied->len > 0;
}

static bool is_drafting(gpointer mode, int value G_GNUC_UNUSED)
{
    return ((const Shapes *)mode)->tool.draft.count > 0;
}

static void finish(gpointer mode, int value G_GNUC_UNUSED)
{
    ts_shape_tool_finish(&((Shapes *)mode)->tool);
    ts_tileset_page_refresh(((Shapes *)mode)->page);
}

#define TOOL(name, label, key, kind, icon)                                                         \
    {                                                                                              \
        name, label, key, TS_MENU_TILESET, 4, choose_tool, is_in_use, has_tool, kind, icon,        \
            .submenu = N_("Collision")                                                             \
    }

static const TsUiAction ACTIONS[] = {
    TOOL("shape-select", N_("Select Shapes"), "s", SELECT, "ts-select-symbolic"),
    TOOL("shape-rectangle", N_("Add Rectangle"), "r", TS_OBJECT_RECTANGLE, "ts-rectangle-symbolic"),
    TOOL("shape-ellipse", N_("Add Ellipse"), "c", TS_OBJECT_ELLIPSE, "ts-ellipse-symbolic"),
    TOOL("shape-polygon", N_("Add Polygon"), "p", TS_OBJECT_POLYGON, "ts-polygon-symbolic"),
    TOOL("shape-point", N_("Add Point"), "i", TS_OBJECT_POINT, "ts-point-symbolic"),
    {"fit-box", N_("Fit Box"), "b", TS_MENU_TILESET, 4, change_tiles, has_tiles, .value = FIT_BOX,
     .help = N_("Gives each selected tile a box around its pixels"), N_("Collision")},
    {"fit-outline", N_("Fit Outline"), "o", TS_MENU_TILESET, 4, change_tiles, has_tiles,
     .value = FIT_OUTLINE, .help = N_("Gives each selected tile a polygon around its pixels"),
     N_("Collision")},
    {"delete-shapes", N_("Delete Shapes"), "Delete BackSpace", TS_MENU_EDIT, 1, change_tiles,
     has_tiles, .value = DELETE, "user-trash-symbolic"},
    {"copy-shapes", N_("Copy Shapes"), "<Control>c", TS_MENU_EDIT, 1, copy_shapes, has_tiles},
    {"paste-shapes", N_("Paste Shapes"), "<Control>v", TS_MENU_EDIT, 1, change_tiles, can_paste,
     .value = PASTE},
    {"finish-polygon", N_("Finish Polygon"), "Return KP_Enter", TS_MENU_TILESET, TS_UNLISTED,
     finish, is_drafting},
};

static gpointer start(TsTilesetPage *page, GtkBox *bar, GtkBox *panel G_GNUC_UNUSED)
{
    enum { BUTTONS = 8 };
    Shapes *self = g_new(Shapes, 1);
    *self = (Shapes){page,
                     {page->document, page->tileset, .id = -1},
                     g_array_new(FALSE, FALSE, sizeof(TsObject))};
    TsActions *actions = ts_page_actions(TS_PAGE(page));
    ts_actions_add(actions, ACTIONS, TS_COUNT(ACTIONS), self);
    for (int i = 0; i < BUTTONS; i++) {
        gtk_box_append(bar, ts_actions_button(actions, ACTIONS[i].name));
    }
    return self;
}

static void free_shapes(gpointer mode)
{
    ts_shape_tool_clear(&((Shapes *)mode)->tool);
    g_array_unref(((Shapes *)mode)->copied);
    g_free(mode);
}

static const char *hint(gpointer mode)
{
    const TsShapeTool *tool = &((const Shapes *)mode)->tool;
    if (!tool->adds) {
        return _("Drag a shape or its handles; the right button removes a corner. With Ctrl, "
                 "select tiles.");
    }
    if (tool->kind == TS_OBJECT_POLYGON) {
        return _("Click each corner, and then the first again.");
    }
    return tool->kind == TS_OBJECT_POINT ? _("Click to add a point.")
                                         : _("Drag out a shape, or click to cover the tile.");
}

static void refresh(gpointer mode)
{
    Shapes *self = mode;
    ts_shape_tool_check(&self->tool);
    if (!self->tool.drags && ts_tileset_page_current(self->page) != self->tool.id) {
        self->tool.shape = NULL;
    }
}

static void fill(gpointer mode, TsForm *form)
{
    const Shapes *self = mode;
    if (self->tool.shape) {
        ts_form_add_shape(form, self->page->tileset, self->tool.shape);
    } else if (self->page->selection->len > 0) {
        ts_form_add_tiles(form, self->page->tileset, self->page->selection, false);
    } else {
        form->summary = g_strdup(_("A tile with shapes is solid only there. Draw them on the "
                                   "sheet, or select tiles and fit shapes to their pixels."));
    }
}

static void draw_tile(gpointer mode, TsDrawList *list, int32_t id, double scale)
{
    ts_shape_tool_draw(&((const Shapes *)mode)->tool, list, id, scale);
}

static TsPointer in_tile(const Shapes *self, TsSpot spot, int32_t id)
{
    TsBox box = ts_sheet_view_tile_box(self->page->sheet, MAX(id, 0));
    spot.pointer.at = ts_vec_sub(spot.pointer.at, box.min);
    return spot.pointer;
}

static bool press(gpointer mode, TsSpot spot)
{
    Shapes *self = mode;
    TsShapeTool *tool = &self->tool;
    bool stays = ts_shape_tool_holds(tool, in_tile(self, spot, tool->id));
    int32_t id = stays ? tool->id : spot.id;
    if (id < 0 || (!stays && !tool->adds && (spot.pointer.exact || spot.pointer.extend))) {
        tool->shape = NULL;
        return false;
    }
    ts_tileset_page_select(self->page, &id, 1);
    bool taken = ts_shape_tool_press(tool, id, in_tile(self, spot, id));
    ts_tileset_page_refresh(self->page);
    return taken;
}

static void move(gpointer mode, TsSpot spot, bool pressed G_GNUC_UNUSED)
{
    Shapes *self = mode;
    if (spot.pointer.slack > 0) {
        ts_shape_tool_move(&self->tool, in_tile(self, spot, self->tool.id));
    }
}

static void release(gpointer mode)
{
    ts_shape_tool_release(&((Shapes *)mode)->tool);
}

static bool cancel(gpointer mode)
{
    return ts_shape_tool_cancel(&((Shapes *)mode)->tool);
}

const TsSheetMode TS_SHAPES_MODE = {start,     free_shapes, hint, refresh, fill,
                                    draw_tile, press,       move, release, cancel};
