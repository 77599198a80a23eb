#include "editor/ui/map/layers_panel.h"

#include "base/i18n.h"
#include "editor/document/map_edits.h"

enum { INDENT = 14 };

struct _TsLayersPanel {
    GtkBox parent;
    TsToolbox *toolbox;
    GtkStringList *ids;
    GtkListBox *list;
    GtkWidget *renamer, *new_name;
    bool refreshing;
};

/* The widgets of one row, which finds its layer by id. */
typedef struct Row {
    int32_t id;
    GtkWidget *icon, *name, *lock, *eye;
} Row;

G_DEFINE_FINAL_TYPE(TsLayersPanel, ts_layers_panel, GTK_TYPE_BOX)

static TsMapDocument *document_of(gpointer panel)
{
    return TS_LAYERS_PANEL(panel)->toolbox->document;
}

static const TsLayer *layer_by_id(gpointer panel, int32_t id)
{
    return ts_map_layer(ts_map_document_map(document_of(panel)), id);
}

static const Row *row_of(GtkListBoxRow *widget)
{
    return g_object_get_data(G_OBJECT(widget), "row");
}

static GtkWidget *toggle_new(const char *action, int32_t id)
{
    GtkWidget *button = ts_styled(gtk_button_new(), "layer-toggle");
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "i", id);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
    return button;
}

static GtkWidget *row_new(gpointer item, gpointer data G_GNUC_UNUSED)
{
    Row *row = g_new(Row, 1);
    int32_t id = (int32_t)g_ascii_strtoll(gtk_string_object_get_string(item), NULL, 10);
    *row = (Row){id, ts_icon_new(NULL), ts_label_new(NULL), toggle_new("layers.lock", id),
                 toggle_new("layers.show", id)};
    g_object_set(row->name, "hexpand", TRUE, "margin-start", 8, NULL);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(line), row->icon);
    gtk_box_append(GTK_BOX(line), row->name);
    gtk_box_append(GTK_BOX(line), row->lock);
    gtk_box_append(GTK_BOX(line), row->eye);
    GtkWidget *widget = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);
    g_object_set_data_full(G_OBJECT(widget), "row", row, g_free);
    return widget;
}

static void show_layer(GtkListBoxRow *widget, const TsLayer *layer)
{
    static const char *const ICONS[] = {"ts-map-symbolic", "ts-prefab-symbolic",
                                        "image-x-generic-symbolic", "folder-symbolic"};
    const Row *row = row_of(widget);
    const char *name = *layer->name ? layer->name : _("Unnamed");
    int depth = 0;
    for (const TsLayer *group = layer->parent; group->parent; group = group->parent) {
        depth++;
    }
    g_object_set(row->icon, "icon-name", ICONS[layer->kind], "margin-start", MIN(depth, 6) * INDENT,
                 NULL);
    g_object_set(row->name, "label", name, "tooltip-text", name, "opacity",
                 ts_layer_look(layer).visible ? 1.0 : 0.5, NULL);
    g_autofree char *show = g_strdup_printf(layer->visible ? _("Hide %s") : _("Show %s"), name);
    g_autofree char *lock = g_strdup_printf(layer->locked ? _("Unlock %s") : _("Lock %s"), name);
    ts_iconic(row->eye, layer->visible ? "view-reveal-symbolic" : "view-conceal-symbolic", show,
              NULL, NULL);
    ts_iconic(row->lock, layer->locked ? "changes-prevent-symbolic" : "changes-allow-symbolic",
              lock, NULL, NULL);
    (layer->locked ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(row->lock, "unlocked");
    ts_named(GTK_WIDGET(widget), name);
}

static void list_ids(GPtrArray *ids, const TsLayer *group)
{
    for (size_t i = group->layers.count; i-- > 0;) {
        g_ptr_array_add(ids, g_strdup_printf("%d", group->layers.items[i]->id));
        list_ids(ids, group->layers.items[i]);
    }
}

static void refresh(TsLayersPanel *self)
{
    g_autoptr(GPtrArray) ids = g_ptr_array_new_with_free_func(g_free);
    list_ids(ids, &ts_map_document_map(document_of(self))->root);
    const TsLayer *current = ts_map_document_layer(document_of(self));
    self->refreshing = true;
    ts_string_list_update(self->ids, ids);
    GtkListBoxRow *widget = NULL;
    for (int i = 0; (widget = gtk_list_box_get_row_at_index(self->list, i)); i++) {
        const TsLayer *layer = layer_by_id(self, row_of(widget)->id);
        show_layer(widget, layer);
        if (layer == current) {
            ts_select_row(self->list, widget);
        }
    }
    self->refreshing = false;
    GtkWidget *panel = GTK_WIDGET(self);
    gtk_widget_action_set_enabled(panel, "layers.raise",
                                  current && ts_layer_can_shift(current, true));
    gtk_widget_action_set_enabled(panel, "layers.lower",
                                  current && ts_layer_can_shift(current, false));
    gtk_widget_action_set_enabled(panel, "layers.rename", current != NULL);
    gtk_widget_action_set_enabled(panel, "layers.delete", current != NULL);
}

static void follow_document(TsLayersPanel *self, const TsChange *change)
{
    if (change->kind == TS_CHANGE_LAYERS || change->kind == TS_CHANGE_SELECTION) {
        refresh(self);
    }
}

static void on_selected(TsLayersPanel *self, GtkListBoxRow *widget)
{
    if (widget && !self->refreshing) {
        ts_toolbox_choose_layer(self->toolbox, layer_by_id(self, row_of(widget)->id));
    }
}

static void toggle(GtkWidget *panel, const char *action, GVariant *id)
{
    const TsLayer *layer = layer_by_id(panel, g_variant_get_int32(id));
    TsLayerValues values = ts_layer_values(layer);
    bool *flag = g_str_equal(action, "layers.show") ? &values.visible : &values.locked;
    *flag = !*flag;
    ts_edit_layer(document_of(panel), layer, values);
}

static void add(GtkWidget *panel, const char *action, GVariant *parameter G_GNUC_UNUSED)
{
    bool tiles = g_str_equal(action, "layers.add-tiles");
    const TsLayer *layer = ts_edit_add_layer(
        document_of(panel), ts_map_document_layer(document_of(panel)),
        tiles ? TS_LAYER_TILES : TS_LAYER_OBJECTS, tiles ? _("Tiles") : _("Objects"));
    ts_toolbox_choose_layer(TS_LAYERS_PANEL(panel)->toolbox, layer);
}

static void shift(GtkWidget *panel, const char *action, GVariant *parameter G_GNUC_UNUSED)
{
    const TsLayer *layer = ts_map_document_layer(document_of(panel));
    ts_map_document_choose_layer(document_of(panel), layer->id);
    ts_edit_shift_layer(document_of(panel), layer, g_str_equal(action, "layers.raise"));
}

static void delete_layer(GtkWidget *panel, const char *action G_GNUC_UNUSED,
                         GVariant *parameter G_GNUC_UNUSED)
{
    ts_toolbox_cancel(TS_LAYERS_PANEL(panel)->toolbox);
    ts_edit_remove_layer(document_of(panel), ts_map_document_layer(document_of(panel)));
}

static void start_renaming(TsLayersPanel *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->list);
    graphene_rect_t place;
    if (row && gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(self), &place)) {
        int top = CLAMP((int)place.origin.y, 0, gtk_widget_get_height(GTK_WIDGET(self)) - 1);
        gtk_popover_set_pointing_to(
            GTK_POPOVER(self->renamer),
            &(GdkRectangle){0, top, (int)place.size.width, (int)place.size.height});
        gtk_editable_set_text(GTK_EDITABLE(self->new_name),
                              ts_map_document_layer(document_of(self))->name);
        gtk_popover_popup(GTK_POPOVER(self->renamer));
        gtk_widget_grab_focus(self->new_name);
    }
}

static void rename_layer(GtkWidget *panel, const char *action G_GNUC_UNUSED,
                         GVariant *parameter G_GNUC_UNUSED)
{
    start_renaming(TS_LAYERS_PANEL(panel));
}

static void finish_renaming(TsLayersPanel *self)
{
    const TsLayer *layer = ts_map_document_layer(document_of(self));
    gtk_popover_popdown(GTK_POPOVER(self->renamer));
    if (layer) {
        TsLayerValues values = ts_layer_values(layer);
        values.name = gtk_editable_get_text(GTK_EDITABLE(self->new_name));
        ts_edit_layer(document_of(self), layer, values);
    }
}

static void finalize(GObject *object)
{
    g_object_unref(TS_LAYERS_PANEL(object)->ids);
    ts_toolbox_unref(TS_LAYERS_PANEL(object)->toolbox);
    G_OBJECT_CLASS(ts_layers_panel_parent_class)->finalize(object);
}

static void ts_layers_panel_class_init(TsLayersPanelClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_install_action(widget_class, "layers.show", "i", toggle);
    gtk_widget_class_install_action(widget_class, "layers.lock", "i", toggle);
    gtk_widget_class_install_action(widget_class, "layers.add-tiles", NULL, add);
    gtk_widget_class_install_action(widget_class, "layers.add-objects", NULL, add);
    gtk_widget_class_install_action(widget_class, "layers.raise", NULL, shift);
    gtk_widget_class_install_action(widget_class, "layers.lower", NULL, shift);
    gtk_widget_class_install_action(widget_class, "layers.rename", NULL, rename_layer);
    gtk_widget_class_install_action(widget_class, "layers.delete", NULL, delete_layer);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_F2, 0, "layers.rename", NULL);
}

static GtkWidget *heading_new(void)
{
    GtkWidget *heading = ts_heading_new(_("Layers"));
    g_autoptr(GMenu) kinds = g_menu_new();
    g_menu_append(kinds, _("Tile Layer"), "layers.add-tiles");
    g_menu_append(kinds, _("Object Layer"), "layers.add-objects");
    GtkWidget *adder = g_object_new(GTK_TYPE_MENU_BUTTON, "menu-model", kinds, NULL);
    GtkWidget *const buttons[] = {
        ts_iconic(adder, "list-add-symbolic", _("Add Layer"), NULL, NULL),
        ts_iconic(gtk_button_new(), "go-up-symbolic", _("Raise Layer"), NULL, "layers.raise"),
        ts_iconic(gtk_button_new(), "go-down-symbolic", _("Lower Layer"), NULL, "layers.lower"),
        ts_iconic(gtk_button_new(), "document-edit-symbolic", _("Rename Layer"), "F2",
                  "layers.rename"),
        ts_iconic(gtk_button_new(), "user-trash-symbolic", _("Delete Layer"), NULL,
                  "layers.delete"),
    };
    for (size_t i = 0; i < TS_COUNT(buttons); i++) {
        gtk_box_append(GTK_BOX(heading), buttons[i]);
    }
    return heading;
}

static void ts_layers_panel_init(TsLayersPanel *self)
{
    self->ids = gtk_string_list_new(NULL);
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "activate-on-single-click", FALSE, NULL);
    ts_named(ts_styled(GTK_WIDGET(self->list), "navigation-sidebar"), _("Layers"));
    gtk_list_box_bind_model(self->list, G_LIST_MODEL(self->ids), row_new, NULL, NULL);
    g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(on_selected), self);
    g_signal_connect_swapped(self->list, "row-activated", G_CALLBACK(start_renaming), self);
    self->new_name = ts_named(gtk_entry_new(), _("Layer name"));
    g_signal_connect_swapped(self->new_name, "activate", G_CALLBACK(finish_renaming), self);
    self->renamer =
        g_object_new(GTK_TYPE_POPOVER, "child", self->new_name, "position", GTK_POS_RIGHT, NULL);
    gtk_box_append(GTK_BOX(self), heading_new());
    gtk_box_append(GTK_BOX(self), ts_scroller_new(GTK_WIDGET(self->list)));
    gtk_box_append(GTK_BOX(self), self->renamer);
}

GtkWidget *ts_layers_panel_new(TsToolbox *toolbox)
{
    TsLayersPanel *self =
        g_object_new(ts_layers_panel_get_type(), "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->toolbox = ts_toolbox_ref(toolbox);
    ts_follow(toolbox->document, follow_document, self);
    refresh(self);
    return GTK_WIDGET(self);
}
