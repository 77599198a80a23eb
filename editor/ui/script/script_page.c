/* The document holds the text and its history. The view's buffer follows it, and hands it each
 * change. */
#include "editor/ui/script/script_page.h"

#include "base/i18n.h"
#include "editor/document/script_document.h"
#include "editor/document/script_words.h"
#include "editor/ui/common/dialogs.h"
#include "editor/ui/script/find_bar.h"
#include "editor/ui/script/script_completion.h"
#include "editor/ui/script/script_faults.h"
#include "editor/verify/scripts.h"

enum { CHECK_MILLISECONDS = 350, PAUSE_MICROSECONDS = 1500000, INDENT = 2 };

struct _TsScriptPage {
    TsPage parent;
    GtkSourceView *view;
    GtkTextBuffer *buffer;
    GtkWidget *faults, *find_bar;
    guint series, checker, focuser;
    gint64 last_typed;
    int last_cursor; /* where typing would go on with the same undo step, or -1 */
    bool is_following;
};

G_DEFINE_FINAL_TYPE(TsScriptPage, ts_script_page, TS_TYPE_PAGE)

static TsScriptDocument *script_of(TsScriptPage *self)
{
    return TS_SCRIPT_DOCUMENT(ts_page_document(TS_PAGE(self)));
}

static char *shown_text(const TsScriptPage *self)
{
    char *text = NULL;
    g_object_get(self->buffer, "text", &text, NULL);
    return text;
}

static GtkTextIter cursor_of(const TsScriptPage *self)
{
    GtkTextIter cursor;
    gtk_text_buffer_get_iter_at_mark(self->buffer, &cursor,
                                     gtk_text_buffer_get_insert(self->buffer));
    return cursor;
}

static gboolean check(gpointer page)
{
    TsScriptPage *self = page;
    TsWorkbench *workbench = ts_page_workbench(page);
    TsReport report = {0};
    self->checker = 0;
    ts_check_script_text(ts_workbench_project(workbench), ts_script_variables(workbench),
                         ts_script_document_text(script_of(self)), ts_page_document(page)->path,
                         &report);
    ts_script_faults_show(self->faults, &report);
    ts_report_free(&report);
    return G_SOURCE_REMOVE;
}

/* Not at each letter, since a line is wrong until it is finished. */
static void check_soon(TsScriptPage *self)
{
    g_clear_handle_id(&self->checker, g_source_remove);
    self->checker = g_timeout_add(CHECK_MILLISECONDS, check, self);
}

static void on_action_begun(TsScriptPage *self)
{
    GtkTextIter cursor = cursor_of(self);
    if (gtk_text_iter_get_offset(&cursor) != self->last_cursor ||
        gtk_text_buffer_get_has_selection(self->buffer) ||
        g_get_monotonic_time() - self->last_typed > PAUSE_MICROSECONDS) {
        self->series = ts_document_new_series();
    }
}

static void on_changed(TsScriptPage *self)
{
    if (self->is_following) {
        return;
    }
    g_autofree char *text = shown_text(self);
    GtkTextIter cursor = cursor_of(self);
    self->last_cursor = gtk_text_iter_starts_line(&cursor) ? -1 : gtk_text_iter_get_offset(&cursor);
    self->last_typed = g_get_monotonic_time();
    ts_edit_script(script_of(self), text, self->series);
}

/* New lines end as the file's do. */
static void on_inserting(TsScriptPage *self, GtkTextIter *place, const char *text, int length)
{
    const char *newline = ts_script_document_newline(script_of(self));
    g_autoptr(GString) fitted = g_string_new_len(text, length);
    g_string_replace(fitted, "\r\n", "\n", 0);
    g_string_replace(fitted, "\n", newline, 0);
    if (!self->is_following &&
        (fitted->len != (gsize)length || strncmp(fitted->str, text, fitted->len) != 0)) {
        g_signal_stop_emission_by_name(self->buffer, "insert-text");
        gtk_text_buffer_insert(self->buffer, place, fitted->str, -1);
    }
}

static void follow_text(TsScriptPage *self)
{
    const char *text = ts_script_document_text(script_of(self));
    g_autofree char *shown = shown_text(self);
    TsTextDifference change = ts_text_difference(shown, text);
    if (!change.removed && !change.added) {
        return;
    }
    GtkTextIter start;
    GtkTextIter end;
    gtk_text_buffer_get_iter_at_offset(self->buffer, &start,
                                       (int)g_utf8_strlen(shown, (gssize)change.start));
    gtk_text_buffer_get_iter_at_offset(
        self->buffer, &end, (int)g_utf8_strlen(shown, (gssize)(change.start + change.removed)));
    self->is_following = true;
    gtk_text_buffer_delete(self->buffer, &start, &end);
    gtk_text_buffer_insert(self->buffer, &start, text + change.start, (int)change.added);
    self->is_following = false;
    self->last_cursor = -1;
    gtk_text_buffer_place_cursor(self->buffer, &start);
    gtk_text_view_scroll_mark_onscreen(GTK_TEXT_VIEW(self->view),
                                       gtk_text_buffer_get_insert(self->buffer));
}

static void follow_workbench(TsScriptPage *self, const TsChange *change)
{
    bool is_own = change->document == ts_page_document(TS_PAGE(self));
    if (is_own && change->kind == TS_CHANGE_HISTORY) {
        follow_text(self);
        check_soon(self);
    } else if (is_own && change->kind == TS_CHANGE_REVEAL && change->line > 0) {
        ts_go_to_line(self->view, change->line);
    } else if (change->kind == TS_CHANGE_PROJECT) {
        check_soon(self);
    }
}

static void tell_place(TsScriptPage *self)
{
    GtkTextIter cursor = cursor_of(self);
    g_autofree char *status = g_strdup_printf(_("Line %d, column %d. Ctrl+Space suggests names."),
                                              gtk_text_iter_get_line(&cursor) + 1,
                                              gtk_text_iter_get_line_offset(&cursor) + 1);
    ts_page_tell(GTK_WIDGET(self), status);
}

static void follow_style(TsScriptPage *self)
{
    gtk_source_buffer_set_style_scheme(
        GTK_SOURCE_BUFFER(self->buffer),
        gtk_source_style_scheme_manager_get_scheme(gtk_source_style_scheme_manager_get_default(),
                                                   ts_is_dark() ? "Adwaita-dark" : "Adwaita"));
}

static gboolean take_keys(gpointer page)
{
    TsScriptPage *self = page;
    self->focuser = 0;
    if (gtk_widget_get_mapped(page)) {
        ts_give_focus(gtk_widget_get_root(page), GTK_WIDGET(self->view));
    }
    return G_SOURCE_REMOVE;
}

/* After the window has given the keyboard to a page's drawing, which this one lacks, and before
 * any keys that are waiting. */
static void on_shown(TsScriptPage *self)
{
    if (!self->focuser) {
        self->focuser = g_idle_add_full(G_PRIORITY_HIGH, take_keys, self, NULL);
    }
}

static void dispose(GObject *object)
{
    TsScriptPage *self = TS_SCRIPT_PAGE(object);
    g_signal_handlers_disconnect_by_data(ts_page_workbench(TS_PAGE(self)), self);
    g_clear_handle_id(&self->checker, g_source_remove);
    g_clear_handle_id(&self->focuser, g_source_remove);
    G_OBJECT_CLASS(ts_script_page_parent_class)->dispose(object);
}

/* GtkSourceView is set up for the first script, so that it costs other work nothing. */
static void ts_script_page_class_init(TsScriptPageClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_source_init();
}

static void ts_script_page_init(TsScriptPage *self)
{
    g_autoptr(GtkSourceBuffer) buffer = g_object_new(
        GTK_SOURCE_TYPE_BUFFER, "enable-undo", FALSE, "language",
        gtk_source_language_manager_get_language(gtk_source_language_manager_get_default(), "lua"),
        NULL);
    self->buffer = GTK_TEXT_BUFFER(buffer);
    self->view =
        g_object_new(GTK_SOURCE_TYPE_VIEW, "buffer", buffer, "monospace", TRUE, "show-line-numbers",
                     TRUE, "highlight-current-line", TRUE, "auto-indent", TRUE, "tab-width", INDENT,
                     "insert-spaces-instead-of-tabs", TRUE, "smart-backspace", TRUE,
                     "smart-home-end", GTK_SOURCE_SMART_HOME_END_BEFORE, "left-margin", 6,
                     "top-margin", 6, "bottom-margin", 6, NULL);
    ts_named(GTK_WIDGET(self->view), _("Script"));
    g_signal_connect(self, "map", G_CALLBACK(on_shown), NULL);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(follow_style), self, G_CONNECT_SWAPPED);
    follow_style(self);
}

static void find(gpointer page, int way)
{
    ts_find_bar_find(TS_SCRIPT_PAGE(page)->find_bar, way);
}

static void suggest(gpointer page, int value G_GNUC_UNUSED)
{
    gtk_widget_grab_focus(GTK_WIDGET(TS_SCRIPT_PAGE(page)->view));
    gtk_source_completion_show(gtk_source_view_get_completion(TS_SCRIPT_PAGE(page)->view));
}

static const TsUiAction ACTIONS[] = {
    {"find-text", N_("Find and Replace…"), "<Control>f <Control>h", TS_MENU_EDIT, 1, find,
     .while_typing = true},
    {"find-next", N_("Find Next"), "<Control>g F3", TS_MENU_EDIT, 1, find, .value = 1,
     .while_typing = true},
    {"find-previous", N_("Find Previous"), "<Control><Shift>g <Shift>F3", TS_MENU_EDIT, 1, find,
     .value = -1, .while_typing = true},
    {"suggest-names", N_("Suggest Names"), "<Control>space", TS_MENU_EDIT, 2, suggest},
};

static void follow_buffer(TsScriptPage *self)
{
    static const struct {
        const char *signal;
        GCallback handler;
    } HANDLERS[] = {{"begin-user-action", G_CALLBACK(on_action_begun)},
                    {"insert-text", G_CALLBACK(on_inserting)},
                    {"changed", G_CALLBACK(on_changed)},
                    {"notify::cursor-position", G_CALLBACK(tell_place)}};
    for (size_t i = 0; i < TS_COUNT(HANDLERS); i++) {
        g_signal_connect_object(self->buffer, HANDLERS[i].signal, HANDLERS[i].handler, self,
                                G_CONNECT_SWAPPED);
    }
}

TsPage *ts_script_page_new(TsWorkbench *workbench, TsDocument *document)
{
    TsScriptPage *self = ts_page_new(ts_script_page_get_type(), workbench, document);
    GtkTextIter start;
    gtk_text_buffer_set_text(self->buffer, ts_script_document_text(script_of(self)), -1);
    gtk_text_buffer_get_iter_at_offset(self->buffer, &start, document->on_disk ? 0 : -1);
    gtk_text_buffer_place_cursor(self->buffer, &start);
    follow_buffer(self);
    ts_add_script_completion(self->view, workbench);
    self->find_bar = ts_find_bar_new(self->view);
    self->faults = ts_script_faults_new(self->view);
    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(column), self->find_bar);
    gtk_box_append(GTK_BOX(column), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view,
                                                 "vexpand", TRUE, NULL));
    gtk_box_append(GTK_BOX(column), self->faults);
    adw_bin_set_child(ADW_BIN(self), column);
    ts_actions_add(ts_page_actions(TS_PAGE(self)), ACTIONS, TS_COUNT(ACTIONS), self);
    ts_follow(workbench, follow_workbench, self);
    tell_place(self);
    check(self);
    return TS_PAGE(self);
}

typedef struct Plan {
    TsWorkbench *workbench;
    GtkEditable *name;
} Plan;

static const char *review_plan(gpointer data)
{
    const Plan *plan = data;
    return ts_script_name_objection(plan->workbench, gtk_editable_get_text(plan->name));
}

static void on_plan_accepted(gpointer data, GtkWidget *window)
{
    const Plan *plan = data;
    ts_open_path(window,
                 ts_create_script(plan->workbench, gtk_editable_get_text(plan->name))->path);
}

void ts_ask_for_new_script(GtkWidget *widget, TsWorkbench *workbench)
{
    static const TsDialogKind KIND = {N_("New Script"), N_("Create"), review_plan, on_plan_accepted,
                                      g_free};
    if (!ts_workbench_project(workbench)->folder) {
        gtk_widget_activate_action(widget, "win.offer-project", NULL);
        return;
    }
    Plan *plan = g_new0(Plan, 1);
    TsDialog *dialog = ts_dialog_new(widget, &KIND, plan);
    *plan = (Plan){workbench, ts_dialog_add_text(dialog, _("Name"), _("script"))};
    ts_dialog_show(dialog);
}
