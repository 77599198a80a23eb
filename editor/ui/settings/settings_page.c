/* The list of topics and their items, beside the form and the picture of the one that is chosen. */
#include "base/i18n.h"
#include "editor/ui/brain/tree_editor.h"
#include "editor/ui/settings/screen_picture.h"
#include "editor/ui/settings/settings_parts.h"
#include "editor/verify/check.h"

enum { LIST_WIDTH = 190, FORM_WIDTH = 560, LEAST_FORM_WIDTH = 290, INDENT = 12 };

/* A row is described by these, divided by line ends, so that it is made anew when one changes. */
enum { KEY, LABEL, DETAIL, DEPTH, MARKS, PART_COUNT };

G_DEFINE_FINAL_TYPE(TsSettingsPage, ts_settings_page, TS_TYPE_PAGE)

const TsSettingsOutline *ts_settings_page_outline(TsSettingsPage *self)
{
    if (!self->outline) {
        self->outline = ts_settings_outline_new(
            ts_page_workbench(TS_PAGE(self)), TS_DESIGN_DOCUMENT(ts_page_document(TS_PAGE(self))));
    }
    return self->outline;
}

const TsSettingsItem *ts_settings_page_item(TsSettingsPage *self)
{
    const TsSettingsOutline *outline = ts_settings_page_outline(self);
    const TsSettingsItem *item = ts_settings_item(outline, self->view.key);
    const TsXmlNode *element =
        self->shown_id ? ts_design_document_element(outline->document, self->shown_id) : NULL;
    return element && element != item->own ? ts_settings_item_of(outline, element) : item;
}

static GtkWidget *row_new(gpointer description, gpointer data G_GNUC_UNUSED)
{
    g_auto(GStrv) parts = g_strsplit(gtk_string_object_get_string(description), "\n", PART_COUNT);
    int depth = *parts[DEPTH] - '0';
    GtkWidget *line =
        g_object_new(GTK_TYPE_BOX, "spacing", 8, "margin-start", depth * INDENT, NULL);
    GtkWidget *label = ts_label_new(parts[LABEL]);
    GtkWidget *detail = ts_styled(ts_styled(ts_label_new(parts[DETAIL]), "dim-label"), "caption");
    g_object_set(label, "max-width-chars", 18, "width-chars", depth ? 7 : 0, NULL);
    g_object_set(detail, "hexpand", TRUE, "max-width-chars", 1, "xalign", 1.0, NULL);
    gtk_box_append(GTK_BOX(line), ts_styled(label, !depth                      ? "heading"
                                                   : strchr(parts[MARKS], 's') ? "dim-label"
                                                                               : "body"));
    gtk_box_append(GTK_BOX(line), detail);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, NULL);
    if (strchr(parts[MARKS], 'f')) {
        gtk_box_append(GTK_BOX(line), ts_styled(ts_icon_new("dialog-warning-symbolic"), "error"));
        gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       _("It has a fault."), -1);
    }
    g_object_set_data_full(G_OBJECT(row), "key", g_strdup(parts[KEY]), g_free);
    g_autofree char *name =
        g_strjoin(" ", parts[LABEL], *parts[DETAIL] ? parts[DETAIL] : NULL, NULL);
    return ts_named(row, name);
}

static GHashTable *items_at_fault(TsSettingsPage *self)
{
    GHashTable *keys = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < self->view.faults.problems.count; i++) {
        for (const TsSettingsItem *item = ts_settings_item_at_fault(
                 ts_settings_page_outline(self), &self->view.faults.problems.items[i]);
             item; item = item->parent) {
            g_hash_table_add(keys, g_strdup(item->key));
        }
    }
    return keys;
}

/* Only the topic that is chosen shows its items. */
static void list_items(TsSettingsPage *self, const TsSettingsItem *chosen)
{
    const TsSettingsOutline *outline = ts_settings_page_outline(self);
    g_autoptr(GHashTable) faulty = items_at_fault(self);
    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_free);
    int place = 0;
    for (size_t i = 0; i < outline->items.count; i++) {
        const TsSettingsItem *item = outline->items.items[i];
        place = item == chosen ? (int)rows->len : place;
        if (!item->parent || item->topic == chosen->topic) {
            g_ptr_array_add(
                rows, g_strdup_printf("%s\n%s\n%s\n%d\n%s%s", item->key, item->label, item->detail,
                                      item->depth, item->parent && !item->own ? "s" : "",
                                      g_hash_table_contains(faulty, item->key) ? "f" : ""));
        }
    }
    bool had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self->list)) != NULL;
    self->is_listing = true;
    ts_string_list_update(self->rows, rows);
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, place);
    ts_select_row(self->list, row);
    if (had_focus) {
        gtk_widget_grab_focus(GTK_WIDGET(row));
    }
    self->is_listing = false;
}

/* Beside the form stands a picture, a dialogue's tree, or nothing. */
static void set_stage(TsSettingsPage *self, const TsSettingsItem *item)
{
    bool has_tree = item->own && ts_settings_holds_nodes(item);
    int root = has_tree ? self->shown_id : TS_NO_CARD;
    gtk_widget_set_visible(self->picture, item->topic->has_picture);
    gtk_widget_set_visible(self->tree, has_tree);
    gtk_widget_set_visible(self->stage, has_tree || item->topic->has_picture);
    ts_screen_picture_show(self->picture, item->topic->has_picture ? item->key : NULL);
    if (ts_tree_editor_board(TS_TREE_EDITOR(self->tree))->subject != root) {
        ts_tree_editor_set_root(TS_TREE_EDITOR(self->tree), root);
        /* So that the window asks again whether there is anything to zoom. */
        ts_document_announce(ts_page_document(TS_PAGE(self)), TS_CHANGE_TOOL);
    }
}

static gboolean refresh(gpointer page)
{
    TsSettingsPage *self = page;
    TsWorkbench *workbench = ts_page_workbench(page);
    self->pending = 0;
    if (self->needs_check) {
        self->needs_check = false;
        ts_report_free(&self->view.faults);
        ts_check_project_file(ts_workbench_assets(workbench), ts_page_document(page)->path,
                              &self->view.faults);
    }
    const TsSettingsItem *item = ts_settings_page_item(self);
    g_free(self->view.key);
    self->view.key = g_strdup(item->key);
    self->shown_id = item->own ? ts_design_document_id(self->outline->document, item->own) : 0;
    list_items(self, item);
    ts_settings_page_offer_adders(self);
    set_stage(self, item);
    ts_inspector_refresh(self->inspector);
    ts_actions_refresh(ts_page_actions(page));
    return G_SOURCE_REMOVE;
}

static void refresh_soon(TsSettingsPage *self)
{
    if (!self->pending) {
        self->pending = g_idle_add_full(G_PRIORITY_HIGH_IDLE - 1, refresh, self, NULL);
    }
}

void ts_settings_page_show(TsSettingsPage *self, const char *key)
{
    char *copy = g_strdup(key);
    g_free(self->view.key);
    self->view.key = copy;
    self->shown_id = 0;
    ts_page_tell(GTK_WIDGET(self), "");
    refresh_soon(self);
}

static void on_row_selected(TsSettingsPage *self, GtkListBoxRow *row)
{
    if (row && !self->is_listing) {
        ts_design_document_select(TS_DESIGN_DOCUMENT(ts_page_document(TS_PAGE(self))), 0);
        ts_settings_page_show(self, g_object_get_data(G_OBJECT(row), "key"));
    }
}

static void follow_workbench(TsSettingsPage *self, const TsChange *change)
{
    bool is_own = change->document == ts_page_document(TS_PAGE(self));
    if (change->kind == TS_CHANGE_PROJECT || (is_own && change->kind == TS_CHANGE_ELEMENTS)) {
        g_clear_pointer(&self->outline, ts_settings_outline_free);
        self->needs_check = true;
        refresh_soon(self);
    } else if (is_own && change->kind == TS_CHANGE_REVEAL && change->line > 0) {
        TsDesignDocument *document = TS_DESIGN_DOCUMENT(change->document);
        const TsXmlNode *element =
            ts_design_document_element(document, ts_design_document_selected(document));
        ts_settings_page_show(self,
                              ts_settings_item_of(ts_settings_page_outline(self), element)->key);
    }
}

static void dispose(GObject *object)
{
    TsSettingsPage *self = TS_SETTINGS_PAGE(object);
    g_signal_handlers_disconnect_by_data(ts_page_workbench(TS_PAGE(self)), self);
    self->is_listing = true;
    G_OBJECT_CLASS(ts_settings_page_parent_class)->dispose(object);
    g_clear_handle_id(&self->pending, g_source_remove);
}

static void finalize(GObject *object)
{
    TsSettingsPage *self = TS_SETTINGS_PAGE(object);
    g_clear_pointer(&self->outline, ts_settings_outline_free);
    g_object_unref(self->rows);
    g_free(self->view.key);
    ts_report_free(&self->view.faults);
    G_OBJECT_CLASS(ts_settings_page_parent_class)->finalize(object);
}

static void ts_settings_page_class_init(TsSettingsPageClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    ts_settings_page_install_requests(GTK_WIDGET_CLASS(klass));
}

static void ts_settings_page_init(TsSettingsPage *self)
{
    self->rows = gtk_string_list_new(NULL);
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);
    ts_named(ts_styled(ts_styled(GTK_WIDGET(self->list), "navigation-sidebar"), "topics"),
             _("Settings"));
    gtk_list_box_bind_model(self->list, G_LIST_MODEL(self->rows), row_new, NULL, NULL);
    g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(on_row_selected), self);
    self->needs_check = true;
}

static GtkWidget *details_new(TsSettingsPage *self)
{
    TsWorkbench *workbench = ts_page_workbench(TS_PAGE(self));
    TsDocument *document = ts_page_document(TS_PAGE(self));
    self->inspector = TS_INSPECTOR(
        ts_inspector_new_filled(workbench, document, ts_form_fill_for_settings, &self->view));
    self->picture = ts_screen_picture_new(workbench, TS_DESIGN_DOCUMENT(document));
    GtkWidget *form =
        ts_scroller_new(g_object_new(ADW_TYPE_CLAMP, "child", self->inspector, "maximum-size",
                                     FORM_WIDTH, "tightening-threshold", FORM_WIDTH, NULL));
    gtk_widget_set_size_request(form, LEAST_FORM_WIDTH, -1);
    self->tree = ts_tree_editor_new(TS_PAGE(self), TS_NO_CARD);
    self->stage = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_widget_set_hexpand(self->tree, TRUE);
    gtk_box_append(GTK_BOX(self->stage), self->picture);
    gtk_box_append(GTK_BOX(self->stage), self->tree);
    return ts_beside_new(self->stage, form);
}

TsPage *ts_settings_page_new(TsWorkbench *workbench, TsDocument *document)
{
    TsSettingsPage *self = ts_page_new(ts_settings_page_get_type(), workbench, document);
    GtkWidget *topics = ts_styled(ts_scroller_new(GTK_WIDGET(self->list)), "beside-canvas");
    g_object_set(topics, "width-request", LIST_WIDTH, "hexpand", FALSE, NULL);
    GtkWidget *column =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
    gtk_box_append(GTK_BOX(column), ts_settings_page_add_actions(self));
    gtk_box_append(GTK_BOX(column), details_new(self));
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(line), topics);
    gtk_box_append(GTK_BOX(line), column);
    adw_bin_set_child(ADW_BIN(self), line);
    ts_follow(workbench, follow_workbench, self);
    refresh(self);
    return TS_PAGE(self);
}
