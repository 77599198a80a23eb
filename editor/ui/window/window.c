#include "base/i18n.h"
#include "base/install.h"
#include "editor/document/preferences.h"
#include "editor/document/simulation.h"
#include "editor/ui/solver/solver_ui.h"
#include "editor/ui/window/messages_panel.h"
#include "editor/ui/window/progress.h"
#include "editor/ui/window/welcome_page.h"
#include "editor/ui/window/window_parts.h"
#include "editor/verify/inspection.h"

G_DEFINE_FINAL_TYPE(TsWindow, ts_window, ADW_TYPE_APPLICATION_WINDOW)

TsDocument *ts_window_document(TsWindow *self)
{
    return self->front ? ts_page_document(self->front) : NULL;
}

void ts_window_settle(TsWindow *self)
{
    if (self->front) {
        ts_page_settle(self->front);
    }
}

void ts_window_update_frame(TsWindow *self)
{
    const TsProject *project = ts_workbench_project(self->workbench);
    const TsDocument *document = ts_window_document(self);
    g_autofree char *title = document ? ts_document_title(document) : g_strdup(_("Tilestage"));
    const char *subtitle = document ? _("No project") : "";
    subtitle = project->folder ? project->title : subtitle;
    g_object_set(self->heading, "title", title, "subtitle", subtitle, NULL);
    g_autofree char *full =
        document ? g_strdup_printf(_("%s – Tilestage"), title) : g_strdup(title);
    gtk_window_set_title(GTK_WINDOW(self), full);
    bool is_working = document || project->folder;
    gtk_stack_set_visible_child(self->views,
                                is_working ? self->work_area : GTK_WIDGET(self->start_page));
    gtk_stack_set_visible_child(self->documents, document ? self->tab_area : self->empty_page);
    ts_window_update_actions(self);
}

/* A brain or a prefab that is being built is often unfinished, and shows its faults itself. */
static bool is_in_passing(TsWindow *self, TsMessage *message)
{
    TsDocument *front = ts_window_document(self);
    const char *file = ts_message_place(message, &(int){0});
    return ts_message_is_about(message, TS_TOPIC_EDITS) && front &&
           ts_document_is_modified(front) && TS_IS_DESIGN_DOCUMENT(front) &&
           g_strcmp0(file, front->path) == 0;
}

static void on_messages(TsWindow *self, guint position, guint removed G_GNUC_UNUSED, guint added,
                        GListModel *messages)
{
    g_autoptr(TsMessage) message = added ? g_list_model_get_item(messages, position) : NULL;
    TsMessageLevel level = message ? ts_message_level(message) : TS_MESSAGE_NOTE;
    bool is_quiet = message && (level == TS_MESSAGE_NOTE || is_in_passing(self, message) ||
                                (level == TS_MESSAGE_WARNING && ts_message_is_listed(message)));
    g_autofree char *text = is_quiet && !ts_message_is_listed(message)
                                ? ts_message_brief(self->workbench, message)
                                : NULL;
    gtk_label_set_text(GTK_LABEL(self->last_message), text ? text : "");
    if (message && !is_quiet) {
        ts_window_show_messages(self);
    }
}

/* The status changes with every motion, and a label would have the window laid out again each time.
 * An inscription does not, but neither does it tell assistive technology what it says. */
static void on_status(GtkInscription *status)
{
    const char *text = gtk_inscription_get_text(status);
    ts_named(GTK_WIDGET(status), text ? text : "");
}

/* Most windows never show it, and it lists what is recent at the time. */
static void on_start_page_shown(AdwBin *page)
{
    adw_bin_set_child(page, ts_welcome_page_new());
}

static void on_activity(TsWindow *self)
{
    if (self->playtest && gtk_window_is_active(GTK_WINDOW(self)) &&
        !ts_workbench_is_busy(self->workbench)) {
        ts_workbench_notice_new_files(self->workbench);
        ts_inspection_notice_files(ts_workbench_inspection(self->workbench));
    }
}

static gboolean close_request(GtkWindow *window)
{
    int width = 0;
    int height = 0;
    gtk_window_get_default_size(window, &width, &height);
    ts_preference_set("window-width", width);
    ts_preference_set("window-height", height);
    ts_preference_set("window-maximized", gtk_window_is_maximized(window));
    return ts_workbench_is_busy(TS_WINDOW(window)->workbench) ||
           ts_window_hold_for_unsaved_work(TS_WINDOW(window)) ||
           GTK_WINDOW_CLASS(ts_window_parent_class)->close_request(window);
}

static void dispose(GObject *object)
{
    TsWindow *self = TS_WINDOW(object);
    if (self->playtest) {
        g_signal_handlers_disconnect_by_data(self->tabs, self);
        g_signal_handlers_disconnect_by_data(self->workbench, self);
        g_signal_handlers_disconnect_by_data(ts_workbench_messages(self->workbench), self);
    }
    g_clear_handle_id(&self->menu_filler, g_source_remove);
    g_clear_handle_id(&self->sheet_checker, g_source_remove);
    ts_inspection_stop(ts_workbench_inspection(self->workbench));
    g_clear_object(&self->watcher);
    g_clear_object(&self->keeper);
    g_clear_pointer(&self->playtest, ts_playtest_free);
    ts_simulation_stop(ts_workbench_simulation(self->workbench));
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
    gtk_widget_class_bind_template_child(widget_class, TsWindow, header);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, heading);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, menu_bar);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, status);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, last_message);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, views);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, documents);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, side_panels);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, bottom_panels);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, work_area);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, side);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, over_bottom);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, empty_page);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, tab_area);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, tab_bar);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, tabs);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, start_page);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, outlines);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, side_tabs);
    gtk_widget_class_bind_template_child(widget_class, TsWindow, bottom_tabs);
}

static void ts_window_init(TsWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    /* So that a dialog blocks only its own project's window. */
    g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
    gtk_window_group_add_window(group, GTK_WINDOW(self));
    g_signal_connect(self->status, "notify::text", G_CALLBACK(on_status), NULL);
    g_signal_connect(self->start_page, "map", G_CALLBACK(on_start_page_shown), NULL);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(on_activity), NULL);
    g_object_set(self, "default-width", CLAMP(ts_preference("window-width", 1366), 800, 8192),
                 "default-height", CLAMP(ts_preference("window-height", 768), 500, 8192),
                 "maximized", ts_preference("window-maximized", 0) != 0, NULL);
    ts_remember_pane(self->work_area, "files-width", 232);
    ts_remember_pane(self->side, "files-height", 330);
    ts_remember_pane(self->over_bottom, "bottom-height", 110);
}

TsWindow *ts_window_new(GtkApplication *application, TsWorkbench *workbench)
{
    TsWindow *self = g_object_new(ts_window_get_type(), "application", application, NULL);
    g_autofree char *game = ts_install_program("tilestage-game");
    self->workbench = workbench;
    self->playtest = ts_playtest_new(workbench, game);
    self->watcher = ts_watcher_new(workbench);
    ts_watcher_hold_while(self->watcher, ts_has_dialog, self);
    self->keeper = ts_draft_keeper_new(workbench);
    ts_workbench_set_runner(workbench, ts_run_with_progress, self);
    self->actions = ts_actions_new();
    ts_page_share_actions(workbench, self->actions);
    /* The inspection must be the first to learn of each message. */
    g_signal_connect_object(ts_workbench_inspection(workbench), "changed",
                            G_CALLBACK(ts_window_follow_cause), self, G_CONNECT_SWAPPED);
    ts_window_add_actions(self);
    ts_window_add_solver_actions(self);
    ts_window_add_panels(self);
    ts_window_add_tabs(self);
    g_signal_connect_swapped(ts_workbench_messages(workbench), "items-changed",
                             G_CALLBACK(on_messages), self);
    return self;
}
