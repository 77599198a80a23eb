/* The tree of a map's layers, the topmost first. */
#include "base/i18n.h"
#include "editor/ui/layers/structure_parts.h"

enum { INDENT = 14, DEEPEST = 6, DRAG_SLACK = 6, SCROLL_EDGE = 16 };

typedef enum Drop { ABOVE, INTO, BELOW } Drop;

static const char *const DROP_STYLES[] = {"drop-above", "drop-into", "drop-below"};

struct _TsLayersPanel {
    GtkBox parent;
    TsToolbox *toolbox;
    TsActions *actions;
    GtkStringList *ids;
    GtkListBox *list;
    GHashTable *folded; /* the ids of groups */
    GHashTable *chosen; /* the structure's */
    int32_t shown_current;
    bool refreshing;

    int32_t dragged;
    bool has_row, is_dragging;
    GtkListBoxRow *target; /* or NULL */
    Drop drop;
};

/* The widgets of one row, which finds its layer by id. */
typedef struct Row {
    TsLayersPanel *panel;
    int32_t id;
    GtkWidget *icon, *fold, *name, *lock, *eye;
} Row;

G_DEFINE_FINAL_TYPE(TsLayersPanel, ts_layers_panel, GTK_TYPE_BOX)

static void refresh(TsLayersPanel *self);

static const TsLayer *layer_by_id(const TsLayersPanel *self, int32_t id)
{
    return ts_map_layer(ts_map_document_map(self->toolbox->document), id);
}

static const Row *row_of(GtkListBoxRow *widget)
{
    return g_object_get_data(G_OBJECT(widget), "row");
}

static bool is_folded(const TsLayersPanel *self, const TsLayer *layer)
{
    return g_hash_table_contains(self->folded, GINT_TO_POINTER(layer->id));
}

static bool is_chosen(const TsLayersPanel *self, int32_t id)
{
    return g_hash_table_contains(self->chosen, GINT_TO_POINTER(id));
}

/* What is done to one of the selected layers is done to all. */
static GPtrArray *set_around(const TsLayersPanel *self, const TsLayer *layer)
{
    return ts_layer_set(self->toolbox->document, self->chosen, layer);
}

static void on_toggle(GtkWidget *button, const Row *row)
{
    TsLayersPanel *self = row->panel;
    const TsLayer *layer = layer_by_id(self, row->id);
    if (button != row->fold) {
        g_autoptr(GPtrArray) layers = set_around(self, layer);
        bool is_lock = button == row->lock;
        ts_edit_flag_layers(self->toolbox->document, layers, is_lock,
                            is_lock ? !layer->locked : layer->visible);
        return;
    }
    if (!g_hash_table_remove(self->folded, GINT_TO_POINTER(row->id))) {
        g_hash_table_add(self->folded, GINT_TO_POINTER(row->id));
    }
    refresh(self);
}

static GtkWidget *toggle_new(Row *row)
{
    GtkWidget *button = ts_styled(gtk_button_new(), "layer-toggle");
    g_signal_connect(button, "clicked", G_CALLBACK(on_toggle), row);
    return button;
}

static GtkWidget *row_new(gpointer item, gpointer panel)
{
    Row *row = g_new(Row, 1);
    *row = (Row){panel,
                 (int32_t)g_ascii_strtoll(gtk_string_object_get_string(item), NULL, 10),
                 ts_icon_new(NULL),
                 ts_styled(toggle_new(row), "fold"),
                 ts_label_new(NULL),
                 toggle_new(row),
                 toggle_new(row)};
    g_object_set(row->name, "hexpand", TRUE, "margin-start", 8, NULL);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *const parts[] = {row->icon, row->fold, row->name, row->lock, row->eye};
    for (size_t i = 0; i < TS_COUNT(parts); i++) {
        gtk_box_append(GTK_BOX(line), parts[i]);
    }
    GtkWidget *widget = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);
    g_object_set_data_full(G_OBJECT(widget), "row", row, g_free);
    return widget;
}

static void show_toggle(GtkWidget *button, const char *icon, const char *verb, const char *name)
{
    g_autoptr(GString) label = g_string_new(verb);
    g_string_replace(label, "%s", name, 1);
    ts_iconic(button, icon, label->str, NULL, NULL);
}

static void show_layer(const TsLayersPanel *self, GtkListBoxRow *widget, const TsLayer *layer)
{
    static const char *const ICONS[] = {"ts-map-symbolic", "ts-prefab-symbolic",
                                        "image-x-generic-symbolic", NULL};
    const Row *row = row_of(widget);
    const char *name = *layer->name ? layer->name : _("Unnamed");
    bool is_group = layer->kind == TS_LAYER_GROUP;
    bool folded = is_folded(self, layer);
    int depth = 0;
    for (const TsLayer *group = layer->parent; group->parent; group = group->parent) {
        depth++;
    }
    gtk_widget_set_margin_start(gtk_list_box_row_get_child(widget), MIN(depth, DEEPEST) * INDENT);
    g_object_set(row->icon, "icon-name", ICONS[layer->kind], "visible", !is_group, NULL);
    gtk_widget_set_visible(row->fold, is_group);
    g_object_set(row->name, "label", name, "tooltip-text", name, "opacity",
                 ts_layer_look(layer).visible ? 1.0 : 0.5, NULL);
    show_toggle(row->fold, folded ? "pan-end-symbolic" : "pan-down-symbolic",
                folded ? _("Unfold %s") : _("Fold %s"), name);
    show_toggle(row->eye, layer->visible ? "view-reveal-symbolic" : "view-conceal-symbolic",
                layer->visible ? _("Hide %s") : _("Show %s"), name);
    show_toggle(row->lock, layer->locked ? "changes-prevent-symbolic" : "changes-allow-symbolic",
                layer->locked ? _("Unlock %s") : _("Lock %s"), name);
    (layer->locked ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(row->lock, "unlocked");
    ts_named(GTK_WIDGET(widget), name);
}

static void list_ids(const TsLayersPanel *self, GPtrArray *ids, const TsLayer *group)
{
    for (size_t i = group->layers.count; i-- > 0;) {
        const TsLayer *layer = group->layers.items[i];
        g_ptr_array_add(ids, g_strdup_printf("%d", layer->id));
        if (!is_folded(self, layer)) {
            list_ids(self, ids, layer);
        }
    }
}

static GtkWidget *current_row(const TsLayersPanel *self)
{
    GtkListBoxRow *row = NULL;
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)) &&
                    row_of(row)->id != self->shown_current;
         i++) {
    }
    return GTK_WIDGET(row);
}

/* GTK would pass the focus of a row that went to some other, and select that one alone. */
static void update_rows(TsLayersPanel *self, const GPtrArray *ids)
{
    GtkWidget *list = GTK_WIDGET(self->list);
    GtkWidget *child = gtk_widget_get_focus_child(list);
    g_autoptr(GtkWidget) focused = child ? g_object_ref(child) : NULL;
    ts_string_list_update(self->ids, ids);
    if (focused && gtk_widget_get_parent(focused) != list && current_row(self)) {
        gtk_widget_grab_focus(current_row(self));
    }
}

static void refresh(TsLayersPanel *self)
{
    const TsLayer *current = ts_map_document_layer(self->toolbox->document);
    if (current && current->id != self->shown_current) {
        self->shown_current = current->id;
        for (const TsLayer *group = current->parent; group->parent; group = group->parent) {
            g_hash_table_remove(self->folded, GINT_TO_POINTER(group->id));
        }
    }
    if (current && !is_chosen(self, current->id)) {
        g_hash_table_remove_all(self->chosen);
        g_hash_table_add(self->chosen, GINT_TO_POINTER(current->id));
    }
    g_autoptr(GPtrArray) ids = g_ptr_array_new_with_free_func(g_free);
    list_ids(self, ids, &ts_map_document_map(self->toolbox->document)->root);
    self->refreshing = true;
    self->target = NULL;
    update_rows(self, ids);
    GtkListBoxRow *widget = NULL;
    for (int i = 0; (widget = gtk_list_box_get_row_at_index(self->list, i)); i++) {
        const TsLayer *layer = layer_by_id(self, row_of(widget)->id);
        show_layer(self, widget, layer);
        if (!is_chosen(self, layer->id)) {
            gtk_list_box_unselect_row(self->list, widget);
        } else if (layer == current) {
            ts_select_row(self->list, widget);
        } else {
            gtk_list_box_select_row(self->list, widget);
        }
    }
    self->refreshing = false;
}

static void follow_document(TsLayersPanel *self, const TsChange *change)
{
    const TsLayer *current = ts_map_document_layer(self->toolbox->document);
    if (change->kind == TS_CHANGE_LAYERS ||
        (change->kind == TS_CHANGE_SELECTION && current && current->id != self->shown_current)) {
        refresh(self);
    }
}

/* The layer that joined the selection becomes the current one. The last cannot leave it. */
static void on_selected(TsLayersPanel *self)
{
    if (self->refreshing || gtk_widget_in_destruction(GTK_WIDGET(self->list))) {
        return;
    }
    g_autoptr(GList) rows = gtk_list_box_get_selected_rows(self->list);
    const TsLayer *current = NULL;
    int best = -1;
    for (const GList *link = rows; link; link = link->next) {
        int32_t id = row_of(link->data)->id;
        int claim = is_chosen(self, id) ? id == self->shown_current : 2;
        current = claim > best ? layer_by_id(self, id) : current;
        best = MAX(best, claim);
    }
    g_hash_table_remove_all(self->chosen);
    for (const GList *link = rows; link; link = link->next) {
        g_hash_table_add(self->chosen, GINT_TO_POINTER(row_of(link->data)->id));
    }
    if (current) {
        ts_toolbox_choose_layer(self->toolbox, current);
    }
    refresh(self);
    ts_actions_refresh(self->actions);
}

static void finish_renaming(GtkWidget *entry, TsLayersPanel *self)
{
    const TsLayer *layer = ts_map_document_layer(self->toolbox->document);
    gtk_popover_popdown(GTK_POPOVER(gtk_widget_get_native(entry)));
    if (layer) {
        TsLayerValues values = ts_layer_values(layer);
        values.name = gtk_editable_get_text(GTK_EDITABLE(entry));
        ts_edit_layer(self->toolbox->document, layer, values);
    }
}

void ts_layers_panel_rename(TsLayersPanel *self)
{
    GtkWidget *row = current_row(self);
    GtkWidget *entry = ts_named(gtk_entry_new(), _("Layer name"));
    gtk_editable_set_text(GTK_EDITABLE(entry),
                          ts_map_document_layer(self->toolbox->document)->name);
    g_signal_connect_object(entry, "activate", G_CALLBACK(finish_renaming), self, 0);
    row = row && gtk_widget_get_mapped(row) ? row : GTK_WIDGET(self);
    /* After a double click, the popover takes the release. */
    gtk_widget_unset_state_flags(row, GTK_STATE_FLAG_ACTIVE);
    ts_pop_up(g_object_new(GTK_TYPE_POPOVER, "child", entry, "position", GTK_POS_RIGHT, NULL), row,
              (GdkRectangle){0, 0, gtk_widget_get_width(row) / 2, 26});
    gtk_widget_grab_focus(entry);
}

/* On release: a menu that opened on the press would take the release, and the row stay pressed. */
static void on_secondary_click(TsLayersPanel *self, int presses G_GNUC_UNUSED, double x, double y)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_y(self->list, (int)y);
    if (row) {
        ts_toolbox_choose_layer(self->toolbox, layer_by_id(self, row_of(row)->id));
    }
    ts_actions_pop_up(self->actions,
                      row ? "rename-layer duplicate-layer merge-down delete-layer | group-layer "
                            "ungroup-layer | hide-layer lock-layer solo-layer"
                          : "add-tile-layer add-object-layer add-image-layer add-group",
                      GTK_WIDGET(self->list), x, y);
}

static void aim(TsLayersPanel *self, GtkListBoxRow *target, Drop drop)
{
    if (self->target) {
        gtk_widget_remove_css_class(GTK_WIDGET(self->target), DROP_STYLES[self->drop]);
    }
    self->target = target;
    self->drop = drop;
    if (target) {
        gtk_widget_add_css_class(GTK_WIDGET(target), DROP_STYLES[drop]);
    }
}

static void on_drag_begin(TsLayersPanel *self, double x G_GNUC_UNUSED, double y)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_y(self->list, (int)y);
    self->has_row = row != NULL;
    self->dragged = row ? row_of(row)->id : 0;
    self->is_dragging = false;
}

/* Past the last row is the bottom of the map, even where that row is in a group. */
static void aim_at(TsLayersPanel *self, double y)
{
    GtkListBoxRow *row = NULL;
    GtkListBoxRow *last_at_top = NULL;
    graphene_rect_t place = {0};
    for (int i = 0; (row = gtk_list_box_get_row_at_index(self->list, i)); i++) {
        last_at_top = layer_by_id(self, row_of(row)->id)->parent->parent ? last_at_top : row;
        if (gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(self->list), &place) &&
            y <= place.origin.y + place.size.height) {
            break;
        }
    }
    if (!row) {
        aim(self, last_at_top, BELOW);
        return;
    }
    const TsLayer *layer = layer_by_id(self, row_of(row)->id);
    double part = (y - place.origin.y) / place.size.height;
    Drop drop = part < 0.5 ? ABOVE : BELOW;
    bool shows_content = layer->layers.count > 0 && !is_folded(self, layer);
    if (layer->kind == TS_LAYER_GROUP && part > 0.25 && (part < 0.75 || shows_content)) {
        drop = INTO;
    }
    g_autoptr(GPtrArray) dragged = set_around(self, layer_by_id(self, self->dragged));
    aim(self, ts_layers_hold(dragged, layer) ? NULL : row, drop);
}

static void on_drag(TsLayersPanel *self, double x G_GNUC_UNUSED, double way,
                    GtkGestureDrag *gesture)
{
    double y = 0;
    self->is_dragging |= self->has_row && fabs(way) > DRAG_SLACK;
    if (self->is_dragging && layer_by_id(self, self->dragged) &&
        gtk_gesture_drag_get_start_point(gesture, NULL, &y)) {
        gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
        gtk_adjustment_clamp_page(gtk_list_box_get_adjustment(self->list), y + way - SCROLL_EDGE,
                                  y + way + SCROLL_EDGE);
        aim_at(self, y + way);
    }
}

/* The list does not see the end of a press that became a drag, and would miss the next click. */
static void forget_press(TsLayersPanel *self)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(GTK_WIDGET(self->list));
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
        if (GTK_IS_GESTURE_CLICK(controller)) {
            gtk_event_controller_reset(controller);
        }
    }
}

static void on_drag_end(TsLayersPanel *self)
{
    const TsLayer *target = self->target ? layer_by_id(self, row_of(self->target)->id) : NULL;
    const TsLayer *layer = layer_by_id(self, self->dragged);
    Drop drop = self->drop;
    aim(self, NULL, ABOVE);
    if (self->is_dragging) {
        forget_press(self);
    }
    self->has_row = self->is_dragging = false;
    if (target && layer) {
        const TsLayer *group = drop == INTO ? target : target->parent;
        size_t index = ts_list_find(&group->layers, target) + (drop == ABOVE);
        g_autoptr(GPtrArray) layers = set_around(self, layer);
        ts_edit_move_layers(self->toolbox->document, layers, group, index);
        ts_toolbox_choose_layer(self->toolbox, layer);
    }
}

static void on_drag_cancel(TsLayersPanel *self)
{
    aim(self, NULL, ABOVE);
}

static void finalize(GObject *object)
{
    TsLayersPanel *self = TS_LAYERS_PANEL(object);
    g_object_unref(self->ids);
    g_object_unref(self->actions);
    g_hash_table_unref(self->folded);
    g_hash_table_unref(self->chosen);
    ts_toolbox_unref(self->toolbox);
    G_OBJECT_CLASS(ts_layers_panel_parent_class)->finalize(object);
}

static void ts_layers_panel_class_init(TsLayersPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_layers_panel_init(TsLayersPanel *self)
{
    self->ids = gtk_string_list_new(NULL);
    self->folded = g_hash_table_new(NULL, NULL);
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "activate-on-single-click", FALSE,
                              "selection-mode", GTK_SELECTION_MULTIPLE, NULL);
    GtkWidget *list =
        ts_named(ts_styled(GTK_WIDGET(self->list), "navigation-sidebar"), _("Layers"));
    gtk_list_box_bind_model(self->list, G_LIST_MODEL(self->ids), row_new, self, NULL);
    g_signal_connect_swapped(list, "selected-rows-changed", G_CALLBACK(on_selected), self);
    g_signal_connect_swapped(list, "row-activated", G_CALLBACK(ts_layers_panel_rename), self);

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
    g_signal_connect_swapped(drag, "cancel", G_CALLBACK(on_drag_cancel), self);
    gtk_widget_add_controller(list, GTK_EVENT_CONTROLLER(drag));
    GtkGesture *secondary =
        g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
    g_signal_connect_swapped(secondary, "released", G_CALLBACK(on_secondary_click), self);
    gtk_widget_add_controller(list, GTK_EVENT_CONTROLLER(secondary));
}

static void make_add_menu(GtkMenuButton *button, gpointer actions)
{
    g_autoptr(GMenuModel) kinds =
        ts_actions_menu(actions, "add-tile-layer add-object-layer add-image-layer add-group");
    gtk_menu_button_set_menu_model(button, kinds);
}

TsLayersPanel *ts_layers_panel_new(TsStructure *structure)
{
    static const char *const BUTTONS[] = {"raise-layer", "lower-layer", "rename-layer",
                                          "delete-layer"};
    TsLayersPanel *self =
        g_object_new(ts_layers_panel_get_type(), "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->toolbox = ts_toolbox_ref(structure->toolbox);
    self->chosen = g_hash_table_ref(structure->chosen);
    self->actions = g_object_ref(ts_page_actions(structure->page));
    GtkWidget *heading = ts_heading_new(_("Layers"));
    GtkWidget *adder = gtk_menu_button_new();
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(adder), make_add_menu, self->actions,
                                          NULL);
    gtk_box_append(GTK_BOX(heading),
                   ts_iconic(adder, "list-add-symbolic", _("Add Layer"), NULL, NULL));
    for (size_t i = 0; i < TS_COUNT(BUTTONS); i++) {
        gtk_box_append(GTK_BOX(heading), ts_actions_button(self->actions, BUTTONS[i]));
    }
    gtk_box_append(GTK_BOX(self), heading);
    gtk_box_append(GTK_BOX(self), ts_scroller_new(GTK_WIDGET(self->list)));
    ts_follow(structure->document, follow_document, self);
    refresh(self);
    return self;
}
