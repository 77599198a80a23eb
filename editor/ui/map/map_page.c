#include "editor/ui/map/map_page.h"

#include "base/i18n.h"
#include "editor/tools/objects.h"
#include "editor/ui/inspector/inspector.h"
#include "editor/ui/map/canvas.h"
#include "editor/ui/map/layers_panel.h"
#include "editor/ui/map/prefab_palette.h"
#include "editor/ui/map/tile_palette.h"

static const struct {
    const char *name, *icon, *key;
} TOOLS[TS_TOOL_COUNT] = {
    [TS_TOOL_BRUSH] = {N_("Brush"), "ts-brush-symbolic", "B"},
    [TS_TOOL_ERASER] = {N_("Eraser"), "ts-eraser-symbolic", "E"},
    [TS_TOOL_FILL] = {N_("Fill"), "ts-fill-symbolic", "F"},
    [TS_TOOL_SELECT] = {N_("Select Objects"), "ts-select-symbolic", "S"},
    [TS_TOOL_PLACE] = {N_("Place Prefabs"), "ts-place-symbolic", "O"},
};

struct _TsMapPage {
    TsPage parent;
    TsToolbox *toolbox;
    GSimpleActionGroup *actions;
    GtkStack *side;
};

G_DEFINE_FINAL_TYPE(TsMapPage, ts_map_page, TS_TYPE_PAGE)

static GSimpleAction *action_of(TsMapPage *self, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(self->actions), name));
}

static void follow_document(TsMapPage *self, const TsChange *change)
{
    const TsToolbox *box = self->toolbox;
    if (change->kind == TS_CHANGE_TOOL) {
        g_simple_action_set_state(action_of(self, "tool"), g_variant_new_int32((int)box->kind));
        gtk_stack_set_visible_child_name(self->side,
                                         ts_tool_paints(box->kind) ? "tiles" : "objects");
    }
    g_simple_action_set_enabled(action_of(self, "delete"),
                                ts_map_document_selection(box->document)->len > 0);
}

static void on_side_switched(TsMapPage *self)
{
    const char *shown = gtk_stack_get_visible_child_name(self->side);
    if (shown && g_str_equal(shown, "tiles") != ts_tool_paints(self->toolbox->kind)) {
        ts_toolbox_choose(self->toolbox,
                          g_str_equal(shown, "tiles") ? TS_TOOL_BRUSH : TS_TOOL_SELECT);
    }
}

static void choose_tool(GSimpleAction *action G_GNUC_UNUSED, GVariant *kind, gpointer page)
{
    ts_toolbox_choose(TS_MAP_PAGE(page)->toolbox, (TsToolKind)g_variant_get_int32(kind));
}

static void delete_selection(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                             gpointer page)
{
    ts_toolbox_cancel(TS_MAP_PAGE(page)->toolbox);
    ts_selection_delete(TS_MAP_PAGE(page)->toolbox->document);
}

/* Each press gives up one more thing: the drag, the prefab in hand, the selection. */
static void escape(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED,
                   gpointer page)
{
    TsToolbox *box = TS_MAP_PAGE(page)->toolbox;
    if (box->gesture) {
        ts_page_settle(page);
    } else if (box->kind == TS_TOOL_PLACE) {
        ts_toolbox_choose(box, TS_TOOL_SELECT);
    } else {
        ts_map_document_select(box->document, NULL, 0);
    }
}

static void finalize(GObject *object)
{
    g_object_unref(TS_MAP_PAGE(object)->actions);
    ts_toolbox_unref(TS_MAP_PAGE(object)->toolbox);
    G_OBJECT_CLASS(ts_map_page_parent_class)->finalize(object);
}

static void ts_map_page_class_init(TsMapPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_map_page_init(TsMapPage *self)
{
    static const GActionEntry ACTIONS[] = {
        {"tool", choose_tool, "i", "0"},
        {"delete", delete_selection},
        {"escape", escape},
    };
    self->actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(self->actions), ACTIONS, TS_COUNT(ACTIONS), self);
    gtk_widget_insert_action_group(GTK_WIDGET(self), "map", G_ACTION_GROUP(self->actions));
    ts_page_add_key(TS_PAGE(self), "Delete|BackSpace", "map.delete");
    ts_page_add_key(TS_PAGE(self), "Escape", "map.escape");
    ts_page_add_key(TS_PAGE(self), "G", "map.grid");
}

static GtkWidget *toolbar_new(TsMapPage *self)
{
    GtkBox *bar = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    for (int kind = 0; kind < TS_TOOL_COUNT; kind++) {
        g_autofree char *action = g_strdup_printf("map.tool(%d)", kind);
        if (kind == TS_TOOL_SELECT) {
            gtk_box_append(bar, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
        }
        gtk_box_append(bar, ts_iconic(gtk_toggle_button_new(), TOOLS[kind].icon,
                                      _(TOOLS[kind].name), TOOLS[kind].key, action));
        ts_page_add_key(TS_PAGE(self), TOOLS[kind].key, action);
    }
    gtk_box_append(bar, ts_iconic(gtk_button_new(), "user-trash-symbolic", _("Delete Objects"),
                                  _("Delete"), "map.delete"));
    GtkWidget *grid =
        ts_iconic(gtk_toggle_button_new(), "ts-grid-symbolic", _("Grid"), "G", "map.grid");
    g_object_set(grid, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);
    gtk_box_append(bar, grid);
    gtk_box_append(bar, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    return GTK_WIDGET(bar);
}

static GtkWidget *side_new(TsMapPage *self)
{
    TsToolbox *box = self->toolbox;
    GtkWidget *objects = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(objects), ts_prefab_palette_new(box));
    gtk_box_append(GTK_BOX(objects), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(GTK_BOX(objects),
                   ts_scroller_new(ts_inspector_new(box->workbench, TS_DOCUMENT(box->document))));
    self->side = GTK_STACK(gtk_stack_new());
    gtk_stack_add_titled(self->side, ts_tile_palette_new(box), "tiles", _("Tiles"));
    gtk_stack_add_titled(self->side, objects, "objects", _("Objects"));
    g_signal_connect_object(self->side, "notify::visible-child", G_CALLBACK(on_side_switched), self,
                            G_CONNECT_SWAPPED);

    GtkWidget *switcher = g_object_new(GTK_TYPE_STACK_SWITCHER, "stack", self->side, NULL);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(column), ts_named(ts_styled(switcher, "palette-bar"), _("Palettes")));
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(self->side));
    return column;
}

TsPage *ts_map_page_new(TsWorkbench *workbench, TsDocument *document)
{
    TsMapPage *self = ts_page_new(ts_map_page_get_type(), workbench, document);
    self->toolbox = ts_toolbox_new(workbench, TS_MAP_DOCUMENT(document));
    TsCanvas *canvas = ts_canvas_new(self->toolbox);
    g_autoptr(GPropertyAction) grid = g_property_action_new("grid", canvas, "grid");
    g_action_map_add_action(G_ACTION_MAP(self->actions), G_ACTION(grid));
    GtkWidget *main = ts_page_frame_viewport(TS_PAGE(self), TS_VIEWPORT(canvas), toolbar_new(self));
    adw_bin_set_child(ADW_BIN(self), ts_beside_new(main, side_new(self)));
    ts_page_set_outline(TS_PAGE(self), ts_layers_panel_new(self->toolbox));
    ts_follow(document, follow_document, self);
    ts_toolbox_choose(self->toolbox, TS_TOOL_BRUSH);
    return TS_PAGE(self);
}
