#include "editor/ui/common/widgets.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/adoption.h"

enum { SIDE_WIDTH = 330 };

GtkWidget *ts_named(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    /* The focus goes to a button within these, so that is what is announced. */
    if (GTK_IS_DROP_DOWN(widget) || GTK_IS_COLOR_BUTTON(widget)) {
        ts_named(gtk_widget_get_first_child(widget), name);
    }
    return widget;
}

GtkWidget *ts_styled(GtkWidget *widget, const char *style_class)
{
    gtk_widget_add_css_class(widget, style_class);
    return widget;
}

GtkWidget *ts_label_new(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                        PANGO_ELLIPSIZE_END, NULL);
}

GtkWidget *ts_paragraph_new(const char *text)
{
    return g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, NULL);
}

GtkWidget *ts_icon_new(const char *icon)
{
    return g_object_new(GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                        GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

GtkWidget *ts_iconic(GtkWidget *button, const char *icon, const char *name, const char *key,
                     const char *action)
{
    g_autofree char *tooltip = key ? g_strdup_printf("%s (%s)", name, key) : g_strdup(name);
    g_object_set(button, "icon-name", icon, "has-frame", FALSE, "tooltip-text", tooltip, "valign",
                 GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
    if (action) {
        gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
    }
    return ts_named(button, name);
}

GtkWidget *ts_heading_new(const char *title)
{
    GtkWidget *row = ts_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0), "panel-heading");
    GtkWidget *label = ts_styled(ts_label_new(title), "heading");
    gtk_widget_set_hexpand(label, TRUE);
    gtk_widget_set_hexpand(row, FALSE);
    gtk_box_append(GTK_BOX(row), label);
    return row;
}

GtkWidget *ts_scroller_new(GtkWidget *child)
{
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                       GTK_POLICY_NEVER, "vexpand", TRUE, "child", child, NULL);
    GtkWidget *viewport = gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(scroller));
    if (GTK_IS_VIEWPORT(viewport)) {
        gtk_viewport_set_scroll_to_focus(GTK_VIEWPORT(viewport), TRUE);
    }
    return scroller;
}

static void fit_to_mapping(GtkWidget *widget)
{
    int height = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(widget), "asked-height"));
    gtk_widget_set_size_request(widget, -1, gtk_widget_get_mapped(widget) ? height : -1);
}

void ts_ask_height(GtkWidget *widget, int height)
{
    if (!g_object_get_data(G_OBJECT(widget), "asked-height")) {
        g_signal_connect_after(widget, "map", G_CALLBACK(fit_to_mapping), NULL);
        g_signal_connect_after(widget, "unmap", G_CALLBACK(fit_to_mapping), NULL);
    }
    g_object_set_data(G_OBJECT(widget), "asked-height", GINT_TO_POINTER(MAX(height, 1)));
    fit_to_mapping(widget);
}

GtkWidget *ts_beside_new(GtkWidget *main, GtkWidget *side)
{
    GtkWidget *paned =
        g_object_new(GTK_TYPE_PANED, "start-child", main, "end-child", side, "resize-end-child",
                     FALSE, "shrink-start-child", FALSE, "shrink-end-child", FALSE, NULL);
    ts_remember_pane(paned, "side-width", SIDE_WIDTH);
    return paned;
}

void ts_close_on_escape(GtkWidget *window)
{
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_Escape, 0),
                                                          gtk_named_action_new("window.close")));
    gtk_widget_add_controller(window, keys);
}

/* After a layout GTK makes up a motion from the pointer's present state, which may be ahead of
 * events that still wait. If its button is up by then, the drag would be cancelled and lost. */
static gboolean drop_made_up_motion(GtkEventController *controller G_GNUC_UNUSED, GdkEvent *event)
{
    return gdk_event_get_event_type(event) == GDK_MOTION_NOTIFY &&
           gdk_event_get_time(event) == GDK_CURRENT_TIME;
}

void ts_drop_made_up_motions(GtkWidget *widget)
{
    GtkEventController *filter = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(filter, GTK_PHASE_CAPTURE);
    g_signal_connect(filter, "event", G_CALLBACK(drop_made_up_motion), NULL);
    gtk_widget_add_controller(widget, filter);
}

void ts_box_clear(GtkBox *box)
{
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(box)));) {
        gtk_box_remove(box, child);
    }
}

void ts_string_list_update(GtkStringList *list, const GPtrArray *strings)
{
    guint old_end = g_list_model_get_n_items(G_LIST_MODEL(list));
    guint new_end = strings->len;
    guint start = 0;
    while (start < old_end && start < new_end &&
           g_str_equal(gtk_string_list_get_string(list, start), strings->pdata[start])) {
        start++;
    }
    while (
        start < old_end && start < new_end &&
        g_str_equal(gtk_string_list_get_string(list, old_end - 1), strings->pdata[new_end - 1])) {
        old_end--;
        new_end--;
    }
    const char **added = g_new0(const char *, new_end - start + 1);
    for (guint i = start; i < new_end; i++) {
        added[i - start] = strings->pdata[i];
    }
    gtk_string_list_splice(list, start, old_end - start, added);
    g_free(added);
}

void ts_toast(GtkWidget *widget, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    gtk_widget_activate_action(widget, "win.toast", "s", valid);
}

void ts_open_path(GtkWidget *widget, const char *path)
{
    gtk_widget_activate_action(widget, "win.open-path", "^ay", path);
}

bool ts_prepare_edit(GtkWidget *widget, TsWorkbench *workbench, TsDocument *document)
{
    if (!TS_IS_DESIGN_DOCUMENT(document) || !ts_path_is_standard(document->path)) {
        return true;
    }
    if (!ts_workbench_project(workbench)->folder) {
        gtk_widget_activate_action(widget, "win.offer-project", NULL);
        return false;
    }
    g_autofree char *made = ts_adopt(workbench, TS_DESIGN_DOCUMENT(document));
    ts_messages_add(ts_workbench_messages(workbench), TS_MESSAGE_NOTE, made);
    ts_toast(widget, made);
    return true;
}

void ts_paint(TsWorkbench *workbench, cairo_t *cairo, TsDrawList *list)
{
    TsPainter *painter = g_object_get_data(G_OBJECT(workbench), "painter");
    if (!painter) {
        painter = ts_painter_new();
        g_object_set_data_full(G_OBJECT(workbench), "painter", painter,
                               (GDestroyNotify)ts_painter_free);
    }
    ts_painter_play(painter, cairo, list);
    ts_draw_free(list);
}

bool ts_paint_from_afar(TsWorkbench *workbench, cairo_t *cairo, const TsMap *map,
                        const TsLayer *layer, const TsView *view)
{
    TsTilePainter *painter = g_object_get_data(G_OBJECT(workbench), "tile-painter");
    if (!painter) {
        painter = ts_tile_painter_new();
        g_object_set_data_full(G_OBJECT(workbench), "tile-painter", painter,
                               (GDestroyNotify)ts_tile_painter_free);
    }
    return ts_paint_far_layer(painter, cairo, map, layer, view);
}

bool ts_is_dark(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default());
}

void ts_trace_rounded_box(cairo_t *cairo, TsBox box, double radius)
{
    TsBox inner = ts_box_grown(box, -radius);
    cairo_new_sub_path(cairo);
    cairo_arc(cairo, inner.max.x, inner.min.y, radius, -G_PI_2, 0);
    cairo_arc(cairo, inner.max.x, inner.max.y, radius, 0, G_PI_2);
    cairo_arc(cairo, inner.min.x, inner.max.y, radius, G_PI_2, G_PI);
    cairo_arc(cairo, inner.min.x, inner.min.y, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cairo);
}

static void set_up_option(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item,
                          gpointer is_cut_short)
{
    GtkWidget *label = ts_label_new(NULL);
    g_object_set(label, "max-width-chars", is_cut_short ? 1 : 48, "hexpand", TRUE, "ellipsize",
                 is_cut_short ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);
    gtk_list_item_set_child(item, label);
}

static void bind_option(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(item)),
                       gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

static GtkListItemFactory *option_factory_new(bool is_cut_short)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_option), GINT_TO_POINTER(is_cut_short));
    g_signal_connect(factory, "bind", G_CALLBACK(bind_option), NULL);
    return factory;
}

static void offer_search(GtkDropDown *list)
{
    enum { MOST_IN_VIEW = 12 };
    guint count = g_list_model_get_n_items(gtk_drop_down_get_model(list));
    gtk_drop_down_set_enable_search(list, count > MOST_IN_VIEW);
}

static GtkWidget *descendant(GtkWidget *widget, GType type)
{
    GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE(widget, type) ? widget : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child && !found;
         child = gtk_widget_get_next_sibling(child)) {
        found = descendant(child, type);
    }
    return found;
}

static void take_first_match(GtkWidget *entry, GtkListView *matches)
{
    /* The entry would otherwise wait a moment before it narrows the list. */
    g_signal_emit_by_name(entry, "search-changed");
    GtkSelectionModel *model = gtk_list_view_get_model(matches);
    if (!*gtk_editable_get_text(GTK_EDITABLE(entry))) {
        g_signal_emit_by_name(entry, "stop-search");
    } else if (g_list_model_get_n_items(G_LIST_MODEL(model)) > 0) {
        gtk_selection_model_select_item(model, 0, TRUE);
        g_signal_emit_by_name(matches, "activate", 0);
    }
}

/* GTK leaves the keyboard with the list, where typing does nothing. */
static void search_by_keys(GtkWidget *list)
{
    GtkWidget *entry = descendant(list, GTK_TYPE_SEARCH_ENTRY);
    GtkWidget *matches = descendant(list, GTK_TYPE_LIST_VIEW);
    if (entry && matches) {
        g_signal_connect(entry, "activate", G_CALLBACK(take_first_match), matches);
        g_signal_connect_data(entry, "map", G_CALLBACK(gtk_widget_grab_focus), NULL, NULL,
                              G_CONNECT_AFTER);
    }
}

GtkWidget *ts_drop_down_new(void)
{
    g_autoptr(GtkListItemFactory) in_button = option_factory_new(true);
    g_autoptr(GtkListItemFactory) in_list = option_factory_new(false);
    GListModel *options = G_LIST_MODEL(gtk_string_list_new(NULL));
    GtkWidget *list = gtk_drop_down_new(
        options, gtk_property_expression_new(GTK_TYPE_STRING_OBJECT, NULL, "string"));
    g_signal_connect_object(options, "items-changed", G_CALLBACK(offer_search), list,
                            G_CONNECT_SWAPPED);
    g_object_set(list, "factory", in_button, "list-factory", in_list, NULL);
    search_by_keys(list);
    return list;
}

void ts_bind_arrow_keys(GtkWidgetClass *klass, GdkModifierType modifiers, GtkShortcutFunc callback,
                        int distance)
{
    gtk_widget_class_add_binding(klass, GDK_KEY_Left, modifiers, callback, "(ii)", -distance, 0);
    gtk_widget_class_add_binding(klass, GDK_KEY_Right, modifiers, callback, "(ii)", distance, 0);
    gtk_widget_class_add_binding(klass, GDK_KEY_Up, modifiers, callback, "(ii)", 0, -distance);
    gtk_widget_class_add_binding(klass, GDK_KEY_Down, modifiers, callback, "(ii)", 0, distance);
}

TsCell ts_arrow_key_way(GVariant *argument)
{
    TsCell way = {0};
    g_variant_get(argument, "(ii)", &way.x, &way.y);
    return way;
}

char *ts_file_label(const char *path)
{
    g_autofree char *name = g_filename_display_name(ts_path_name(path));
    return ts_path_is_standard(path) ? g_strdup_printf(_("%s (standard)"), name)
                                     : g_steal_pointer(&name);
}

void ts_select_row(GtkListBox *list, GtkListBoxRow *row)
{
    graphene_rect_t place;
    GtkAdjustment *scroll = gtk_list_box_get_adjustment(list);
    if (row && !gtk_list_box_row_is_selected(row) && scroll &&
        gtk_widget_get_height(GTK_WIDGET(row)) > 0 &&
        gtk_widget_compute_bounds(GTK_WIDGET(row), GTK_WIDGET(list), &place)) {
        gtk_adjustment_clamp_page(scroll, place.origin.y, place.origin.y + place.size.height + 12);
    }
    gtk_list_box_select_row(list, row);
}
