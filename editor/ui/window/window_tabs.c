/* Keeps a tab for each open document. */
#include "base/i18n.h"
#include "base/path.h"
#include "editor/ui/window/page_kinds.h"
#include "editor/ui/window/window_parts.h"

static TsPage *page_of(AdwTabPage *tab)
{
    return TS_PAGE(adw_tab_page_get_child(tab));
}

static TsDocument *document_of(AdwTabPage *tab)
{
    return ts_page_document(page_of(tab));
}

AdwTabPage *ts_window_tab_of(TsWindow *self, const TsDocument *document)
{
    for (int i = 0; i < adw_tab_view_get_n_pages(self->tabs); i++) {
        if (document_of(adw_tab_view_get_nth_page(self->tabs, i)) == document) {
            return adw_tab_view_get_nth_page(self->tabs, i);
        }
    }
    return NULL;
}

void ts_window_show(TsWindow *self, TsDocument *document)
{
    adw_tab_view_set_selected_page(self->tabs, ts_window_tab_of(self, document));
}

char *ts_document_title(const TsDocument *document)
{
    g_autofree char *name = ts_file_label(document->path);
    return g_strconcat(ts_document_is_modified(document) ? "• " : "", name, NULL);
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

static char *place_of(TsDocument *document)
{
    if (!ts_path_is_standard(document->path)) {
        return g_filename_display_name(document->path);
    }
    return TS_IS_DESIGN_DOCUMENT(document)
               ? g_strdup(_("A standard file. The first edit gives the project its own."))
               : ts_file_label(document->path);
}

static void update_tab(TsWindow *self, AdwTabPage *tab)
{
    TsDocument *document = document_of(tab);
    bool is_standard = ts_path_is_standard(document->path);
    g_autofree char *title =
        is_standard ? g_strdup(ts_path_name(document->path)) : ts_document_title(document);
    g_autofree char *place = place_of(document);
    g_autofree char *tooltip =
        g_markup_escape_text(document->on_disk ? place : _("Not saved yet"), -1);
    g_autoptr(GIcon) icon =
        g_themed_icon_new(is_standard ? "changes-prevent-symbolic" : ts_file_icon(document->path));
    g_object_set(tab, "title", title, "tooltip", tooltip, "icon", icon, NULL);
    name_tabs(self->tab_bar, NULL);
}

static void on_tab_selected(TsWindow *self)
{
    AdwTabPage *tab = adw_tab_view_get_selected_page(self->tabs);
    ts_window_settle(self);
    g_clear_pointer(&self->status_binding, g_binding_unbind);
    g_autoptr(TsPage) former = self->front;
    self->front = tab ? g_object_ref(page_of(tab)) : NULL;
    GtkWidget *outline = self->front ? ts_page_outline(self->front) : NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(self->outlines)); child;
         child = gtk_widget_get_next_sibling(child)) {
        gtk_widget_set_visible(child, child == outline);
    }
    gtk_widget_set_visible(GTK_WIDGET(self->outlines), outline != NULL);
    gtk_inscription_set_text(GTK_INSCRIPTION(self->status), "");
    if (tab && TS_IS_MAP_DOCUMENT(document_of(tab))) {
        self->last_map = document_of(tab);
    }
    ts_window_offer_actions(self, former);
    ts_workbench_set_front(self->workbench, ts_window_document(self));
    ts_window_update_frame(self);
    ts_window_remember_tabs(self);
    if (self->front) {
        self->status_binding = g_object_bind_property(self->front, "status", self->status, "text",
                                                      G_BINDING_SYNC_CREATE);
        ts_give_focus(GTK_ROOT(self), GTK_WIDGET(ts_page_viewport(self->front)));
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

/* A document that was read again takes the tab of the one before, and looks at the same place. */
static void take_over(TsWindow *self, AdwTabPage *tab, AdwTabPage *former)
{
    TsViewport *viewport = ts_page_viewport(page_of(former));
    adw_tab_view_reorder_page(self->tabs, tab, adw_tab_view_get_page_position(self->tabs, former));
    if (viewport && ts_viewport_view(viewport)->size.x > 0) {
        ts_page_look_at(page_of(tab), ts_box_centre(ts_view_box(ts_viewport_view(viewport))),
                        ts_viewport_view(viewport)->scale);
    }
    TsPage *page = page_of(tab);
    if (TS_PAGE_GET_CLASS(page)->take_over &&
        G_OBJECT_TYPE(page) == G_OBJECT_TYPE(page_of(former))) {
        TS_PAGE_GET_CLASS(page)->take_over(page, page_of(former));
    }
    self->last_map = self->last_map == document_of(former) ? document_of(tab) : self->last_map;
    if (adw_tab_page_get_selected(former)) {
        adw_tab_view_set_selected_page(self->tabs, tab);
    }
}

/* An outline stays in the window while its tab is open: moving it would cut off its actions. */
static void add_tab(TsWindow *self, const TsChange *change)
{
    TsDocument *document = change->document;
    TsPage *page = ts_page_for(self->workbench, document);
    if (ts_page_outline(page)) {
        gtk_widget_hide(ts_page_outline(page));
        gtk_box_append(self->outlines, ts_page_outline(page));
    }
    AdwTabPage *tab = adw_tab_view_append(self->tabs, GTK_WIDGET(page));
    update_tab(self, tab);
    if (change->former) {
        take_over(self, tab, ts_window_tab_of(self, change->former));
    } else if (TS_IS_MAP_DOCUMENT(document)) {
        ts_window_show(self, document);
    }
}

static void remove_tab(TsWindow *self, AdwTabPage *tab)
{
    GtkWidget *outline = ts_page_outline(page_of(tab));
    if (page_of(tab) == self->front) {
        ts_window_settle(self);
    }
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
        add_tab(self, change);
        break;
    case TS_CHANGE_CLOSED:
        self->last_map = self->last_map == document ? any_map(self) : self->last_map;
        remove_tab(self, ts_window_tab_of(self, document));
        break;
    case TS_CHANGE_HISTORY:
    case TS_CHANGE_FILE:
        update_tab(self, ts_window_tab_of(self, document));
        break;
    case TS_CHANGE_CONFLICT:
        ts_window_ask_about_conflict(self, document);
        return;
    case TS_CHANGE_REVEAL:
        ts_window_show(self, document);
        return;
    case TS_CHANGE_PROJECT:
        break;
    case TS_CHANGE_TILESETS:
    case TS_CHANGE_FRONT:
        ts_window_check_sheets_soon(self);
        ts_window_update_actions(self);
        return;
    case TS_CHANGE_CELLS:
    case TS_CHANGE_OBJECTS:
    case TS_CHANGE_LIVE:
        return;
    default:
        ts_window_update_actions(self);
        return;
    }
    if (change->kind != TS_CHANGE_HISTORY && change->kind != TS_CHANGE_PROJECT) {
        ts_window_remember_tabs(self);
    }
    ts_window_update_frame(self);
}

void ts_window_add_tabs(TsWindow *self)
{
    g_signal_connect_swapped(self->tabs, "notify::selected-page", G_CALLBACK(on_tab_selected),
                             self);
    g_signal_connect_swapped(self->tabs, "close-page", G_CALLBACK(on_tab_closing), self);
    g_signal_connect_swapped(self->tabs, "page-reordered", G_CALLBACK(ts_window_remember_tabs),
                             self);
    ts_follow(self->workbench, follow_workbench, self);
    on_tab_selected(self);
}
