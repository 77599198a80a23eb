#include "base/i18n.h"
#include "base/install.h"
#include "base/path.h"
#include "editor/ui/brain/brain_page.h"
#include "editor/ui/map/map_page.h"
#include "editor/ui/prefab/prefab_page.h"
#include "editor/ui/tileset/tileset_page.h"
#include "editor/ui/window/files_panel.h"
#include "editor/ui/window/messages_panel.h"
#include "editor/ui/window/window_parts.h"

G_DEFINE_FINAL_TYPE(TsWindow, ts_window, ADW_TYPE_APPLICATION_WINDOW)

static TsDocument *document_of(AdwTabPage *tab)
{
    return ts_page_document(TS_PAGE(adw_tab_page_get_child(tab)));
}

static AdwTabPage *tab_of(TsWindow *self, const TsDocument *document)
{
    for (int i = 0; i < adw_tab_view_get_n_pages(self->tabs); i++) {
        if (document_of(adw_tab_view_get_nth_page(self->tabs, i)) == document) {
            return adw_tab_view_get_nth_page(self->tabs, i);
        }
    }
    return NULL;
}

TsDocument *ts_window_document(TsWindow *self)
{
    return self->front ? ts_page_document(self->front) : NULL;
}

void ts_window_show(TsWindow *self, TsDocument *document)
{
    adw_tab_view_set_selected_page(self->tabs, tab_of(self, document));
}

void ts_window_settle(TsWindow *self)
{
    if (self->front) {
        ts_page_settle(self->front);
    }
}

static char *title_of(const TsDocument *document)
{
    g_autofree char *name = ts_file_label(document->path);
    return g_strconcat(ts_document_is_modified(document) ? "• " : "", name, NULL);
}

static void update_tab(AdwTabPage *tab)
{
    const TsDocument *document = document_of(tab);
    bool is_standard = ts_path_is_standard(document->path);
    g_autofree char *title =
        is_standard ? g_strdup(ts_path_name(document->path)) : title_of(document);
    g_autofree char *place =
        is_standard ? ts_file_label(document->path) : g_filename_display_name(document->path);
    g_autofree char *tooltip =
        g_markup_escape_text(document->on_disk ? place : _("Not saved yet"), -1);
    g_autoptr(GIcon) icon =
        g_themed_icon_new(is_standard ? "changes-prevent-symbolic" : ts_file_icon(document->path));
    g_object_set(tab, "title", title, "tooltip", tooltip, "icon", icon, NULL);
}

/* libadwaita leaves the tabs and their close buttons without accessible names. */
static void name_tabs(GtkWidget *widget, const char *title)
{
    g_autoptr(AdwTabPage) tab = NULL;
    if (g_object_class_find_property(G_OBJECT_GET_CLASS(widget), "page")) {
        g_object_get(widget, "page", &tab, NULL);
    }
    if (tab) {
        ts_named(widget, title = adw_tab_page_get_title(tab));
    } else if (title && GTK_IS_BUTTON(widget)) {
        g_autofree char *name = g_strdup_printf(_("Close %s"), title);
        ts_named(widget, gtk_widget_has_css_class(widget, "tab-close-button") ? name : title);
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child)) {
        name_tabs(child, title);
    }
}

static void update_frame(TsWindow *self)
{
    const TsProject *project = ts_workbench_project(self->workbench);
    const TsDocument *document = ts_window_document(self);
    g_autofree char *title = document ? title_of(document) : g_strdup(_("Tilestage"));
    const char *subtitle = document ? _("No project") : "";
    subtitle = project->folder ? project->title : subtitle;
    g_object_set(self->heading, "title", title, "subtitle", subtitle, NULL);
    g_autofree char *full =
        document ? g_strdup_printf(_("%s – Tilestage"), title) : g_strdup(title);
    gtk_window_set_title(GTK_WINDOW(self), full);
    gtk_stack_set_visible_child(self->views,
                                document || project->folder ? self->work_area : self->start_page);
    gtk_stack_set_visible_child(self->documents, document ? self->tab_area : self->empty_page);
    ts_files_panel_mark(TS_FILES_PANEL(adw_bin_get_child(self->files_slot)),
                        document ? document->path : NULL);
    name_tabs(self->tab_bar, NULL);
    ts_window_update_actions(self);
}

static void on_tab_selected(TsWindow *self)
{
    AdwTabPage *tab = adw_tab_view_get_selected_page(self->tabs);
    ts_window_settle(self);
    g_clear_pointer(&self->status_binding, g_binding_unbind);
    g_clear_object(&self->front);
    self->front = tab ? g_object_ref(TS_PAGE(adw_tab_page_get_child(tab))) : NULL;
    GtkWidget *outline = self->front ? ts_page_outline(self->front) : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self->outlines)); child;
         child = gtk_widget_get_next_sibling(child)) {
        gtk_widget_set_visible(child, child == outline);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->outlines), outline != NULL);
    gtk_label_set_text(GTK_LABEL(self->status), "");
    if (tab && TS_IS_MAP_DOCUMENT(document_of(tab))) {
        self->last_map = document_of(tab);
    }
    update_frame(self);
    if (self->front) {
        self->status_binding = g_object_bind_property(self->front, "status", self->status, "label",
                                                      G_BINDING_SYNC_CREATE);
        gtk_root_set_focus(GTK_ROOT(self), GTK_WIDGET(ts_page_viewport(self->front)));
    }
}

/* A tab closes only once its document has. */
static gboolean on_tab_closing(TsWindow *self, AdwTabPage *tab)
{
    TsDocument *document = document_of(tab);
    bool is_open = ts_workbench_find(self->workbench, document->path) == document;
    adw_tab_view_close_page_finish(self->tabs, tab, !is_open);
    if (is_open) {
        ts_window_close_document(self, document);
    }
    return GDK_EVENT_STOP;
}

static TsPage *page_new(TsWorkbench *workbench, TsDocument *document)
{
    if (TS_IS_MAP_DOCUMENT(document)) {
        return ts_map_page_new(workbench, document);
    }
    if (!TS_IS_DESIGN_DOCUMENT(document)) {
        return ts_tileset_page_new(workbench, document);
    }
    return ts_design_document_kind(TS_DESIGN_DOCUMENT(document)) == TS_DESIGN_BRAIN
               ? ts_brain_page_new(workbench, document)
               : ts_prefab_page_new(workbench, document);
}

/* An outline stays in the window while its tab is open: moving it would cut off its actions. */
static void add_tab(TsWindow *self, TsDocument *document)
{
    TsPage *page = page_new(self->workbench, document);
    if (ts_page_outline(page)) {
        gtk_widget_hide(ts_page_outline(page));
        gtk_box_append(self->outlines, ts_page_outline(page));
    }
    update_tab(adw_tab_view_append(self->tabs, GTK_WIDGET(page)));
    if (TS_IS_MAP_DOCUMENT(document)) {
        ts_window_show(self, document);
    }
}

static void remove_tab(TsWindow *self, AdwTabPage *tab)
{
    GtkWidget *outline = ts_page_outline(TS_PAGE(adw_tab_page_get_child(tab)));
    if (outline) {
        gtk_box_remove(self->outlines, outline);
    }
    adw_tab_view_close_page(self->tabs, tab);
}

static TsDocument *any_map(TsWindow *self)
{
    const GPtrArray *documents = ts_workbench_documents(self->workbench);
    for (guint i = documents->len; i-- > 0;) {
        if (TS_IS_MAP_DOCUMENT(documents->pdata[i])) {
            return documents->pdata[i];
        }
    }
    return NULL;
}

static void follow_workbench(TsWindow *self, const TsChange *change)
{
    TsDocument *document = change->document;
    switch (change->kind) {
    case TS_CHANGE_OPENED:
        add_tab(self, document);
        break;
    case TS_CHANGE_CLOSED:
        self->last_map = self->last_map == document ? any_map(self) : self->last_map;
        remove_tab(self, tab_of(self, document));
        break;
    case TS_CHANGE_HISTORY:
    case TS_CHANGE_FILE:
        update_tab(tab_of(self, document));
        break;
    case TS_CHANGE_PROJECT:
    case TS_CHANGE_PLAYTEST:
        break;
    default:
        return;
    }
    update_frame(self);
}

static void on_messages(TsWindow *self, guint position, guint removed G_GNUC_UNUSED, guint added,
                        GListModel *messages)
{
    g_autoptr(TsMessage) message = added ? g_list_model_get_item(messages, position) : NULL;
    bool is_note = message && ts_message_level(message) == TS_MESSAGE_NOTE;
    gtk_label_set_text(GTK_LABEL(self->last_message), is_note ? ts_message_text(message) : "");
    if (message && !is_note) {
        gtk_widget_show(GTK_WIDGET(self->messages_slot));
    }
}

static void on_activity(TsWindow *self)
{
    if (self->playtest && gtk_window_is_active(GTK_WINDOW(self))) {
        ts_workbench_notice_new_files(self->workbench);
    }
}

static gboolean close_request(GtkWindow *window)
{
    return ts_window_hold_for_unsaved_work(TS_WINDOW(window)) ||
           GTK_WINDOW_CLASS(ts_window_parent_class)->close_request(window);
}

static void dispose(GObject *object)
{
    TsWindow *self = TS_WINDOW(object);
    if (self->playtest) {
        g_signal_handlers_disconnect_by_data(self->tabs, self);
        g_signal_handlers_disconnect_by_data(self->workbench, self);
        g_signal_handlers_disconnect_by_data(ts_workbench_messages(self->workbench), self);
        g_action_map_remove_action(G_ACTION_MAP(self), "messages");
    }
    g_clear_pointer(&self->playtest, ts_playtest_free);
    g_clear_pointer(&self->status_binding, g_binding_unbind);
    g_clear_object(&self->front);
    g_clear_weak_pointer(&self->toast);
    G_OBJECT_CLASS(ts_window_parent_class)->dispose(object);
}

static void finalize(GObject *object)
{
    g_object_unref(TS_WINDOW(object)->workbench);
    G_OBJECT_CLASS(ts_window_parent_class)->finalize(object);
}

static void ts_window_class_init(TsWindowClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    G_OBJECT_CLASS(klass)->dispose = dispose;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    GTK_WINDOW_CLASS(klass)->close_request = close_request;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                "/org/tilestage/Tilestage/window/window.ui");
    gtk_widget_class_bind_template_child(widget_class, TsWindow, heading);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, undo);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, redo);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, status);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, last_message);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, views);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, documents);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, start_page);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, work_area);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, empty_page);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, tab_area);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, tab_bar);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, tabs);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, files_slot);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, outlines);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, messages_slot);
}

static void ts_window_init(TsWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* So that a dialog blocks only its own project's window. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(self));
    ts_named(self->menu_button, _("Main Menu"));
    g_signal_connect(self, "notify::is-active", G_CALLBACK(on_activity), NULL);
    g_signal_connect_swapped(self->tabs, "notify::selected-page", G_CALLBACK(on_tab_selected),
                             self);
    g_signal_connect_swapped(self->tabs, "close-page", G_CALLBACK(on_tab_closing), self);
}

TsWindow *ts_window_new(GtkApplication *application, TsWorkbench *workbench)
{
    TsWindow *self = g_object_new(ts_window_get_type(), "application", application, NULL);
    g_autofree char *game = ts_install_program("tilestage-game");
    self->workbench = workbench;
    self->playtest = ts_playtest_new(workbench, game);
    adw_bin_set_child(self->files_slot, ts_files_panel_new(workbench));
    adw_bin_set_child(self->messages_slot, ts_messages_panel_new(ts_workbench_messages(workbench)));
    ts_window_add_actions(self);
    ts_follow(workbench, follow_workbench, self);
    g_signal_connect_swapped(ts_workbench_messages(workbench), "items-changed",
                             G_CALLBACK(on_messages), self);
    on_tab_selected(self);
    return self;
}
