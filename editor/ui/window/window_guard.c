/* Asks about what would otherwise be lost: edits of a file that another program has changed, the
 * numbers of tiles whose sheet has, and the work of an editor that ended abruptly. */
#include "base/i18n.h"
#include "base/text.h"
#include "editor/ui/tileset/tileset_dialogs.h"
#include "editor/ui/window/window_parts.h"

enum { MOST_NAMED = 12, MOMENT_MILLISECONDS = 300 };

static void on_conflict_answer(GtkWindow *dialog, const char *response, TsWindow *self)
{
    TsDocument *document = g_object_get_data(G_OBJECT(dialog), "document");
    if (ts_workbench_find(self->workbench, document->path) != document) {
        return;
    }
    if (g_str_equal(response, "reload")) {
        ts_workbench_reload(self->workbench, document);
    } else {
        document->mark = ts_file_mark_with_digest(document->path);
        ts_document_mark_unsaved(document);
    }
}

static void ask_about_reloading(TsWindow *self, TsDocument *document, const char *heading,
                                const char *body)
{
    AdwMessageDialog *dialog = ts_question_new(GTK_WIDGET(self), heading, body, "keep",
                                               _("_Keep My Edits"), "reload", _("_Reload"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "reload", ADW_RESPONSE_DESTRUCTIVE);
    g_object_set_data_full(G_OBJECT(dialog), "document", g_object_ref(document), g_object_unref);
    g_signal_connect(dialog, "response", G_CALLBACK(on_conflict_answer), self);
    gtk_window_present(GTK_WINDOW(dialog));
}

void ts_window_ask_about_conflict(TsWindow *self, TsDocument *document)
{
    g_autofree char *name = ts_file_label(document->path);
    g_autofree char *body = g_strdup_printf(
        _("Another program has changed %s, which has unsaved edits here. Reloading drops your "
          "edits. If you keep them, the next save replaces the other program’s."),
        name);
    ts_window_settle(self);
    ask_about_reloading(self, document, _("The File Has Changed"), body);
}

TS_WINDOW_ACTION(ts_window_reload)
{
    ts_window_settle(window);
    TsDocument *document = ts_window_document(window);
    if (ts_document_is_modified(document)) {
        ask_about_reloading(window, document, _("Reload the File?"),
                            _("Its unsaved edits will be lost."));
    } else {
        ts_workbench_reload(TS_WINDOW(window)->workbench, document);
    }
}

/* Not in the middle of a stroke, or on top of another question. */
static gboolean check_sheets(gpointer window)
{
    TsWindow *self = window;
    TsDocument *document = ts_window_document(self);
    if (document && (ts_document_has_open_step(document) || ts_workbench_is_busy(self->workbench) ||
                     ts_has_dialog(window))) {
        return G_SOURCE_CONTINUE;
    }
    self->sheet_checker = 0;
    if (document) {
        ts_offer_renumbering(window, self->workbench, document);
    }
    return G_SOURCE_REMOVE;
}

void ts_window_check_sheets_soon(TsWindow *self)
{
    if (!self->sheet_checker) {
        self->sheet_checker = g_timeout_add(MOMENT_MILLISECONDS, check_sheets, self);
    }
}

/* A window takes a draft only if it has that project, and no other unsaved state of that file. */
static bool suits(TsWindow *window, const TsDraft *draft)
{
    const char *project = ts_workbench_project(window->workbench)->folder;
    const TsDocument *open = ts_workbench_find(window->workbench, draft->path);
    if (!project && draft->project && !ts_window_document(window)) {
        ts_workbench_open_project(window->workbench, draft->project);
        return true;
    }
    return ts_equal(project, draft->project) && !(open && ts_document_is_modified(open));
}

static TsWindow *window_for(TsWindow *self, const TsDraft *draft)
{
    GtkApplication *application = gtk_window_get_application(GTK_WINDOW(self));
    for (GList *link = gtk_application_get_windows(application); link; link = link->next) {
        if (TS_IS_WINDOW(link->data) && suits(link->data, draft)) {
            return link->data;
        }
    }
    TsWindow *other = ts_window_new_beside(self);
    if (other) {
        suits(other, draft);
        gtk_window_present(GTK_WINDOW(other));
    }
    return other;
}

/* The old draft goes only once the window has a new one. */
static void restore(TsWindow *self, const TsDraft *draft, GPtrArray *windows)
{
    TsWindow *window = window_for(self, draft);
    TsDocument *document = window ? ts_draft_restore(draft, window->workbench) : NULL;
    if (document) {
        ts_window_show(window, document);
        ts_draft_keeper_flush(window->keeper);
        ts_draft_delete(draft);
        if (!g_ptr_array_find(windows, window, NULL)) {
            g_ptr_array_add(windows, window);
        }
    }
}

static void on_drafts_answer(GObject *dialog, const char *response, TsWindow *self)
{
    g_autoptr(GPtrArray) drafts = g_object_steal_data(dialog, "drafts");
    g_autoptr(GPtrArray) windows = g_ptr_array_new();
    for (guint i = 0; drafts && i < drafts->len; i++) {
        if (g_str_equal(response, "restore")) {
            restore(self, drafts->pdata[i], windows);
        } else if (g_str_equal(response, "discard")) {
            ts_draft_delete(drafts->pdata[i]);
        }
    }
    for (guint i = 0; i < windows->len; i++) {
        ts_window_open_former_tabs(windows->pdata[i]);
        ts_window_arrange_as_formerly(windows->pdata[i]);
    }
}

void ts_window_offer_drafts(TsWindow *self)
{
    g_autoptr(GPtrArray) drafts = ts_drafts_left_behind();
    if (drafts->len == 0) {
        return;
    }
    g_autoptr(GString) body = g_string_new(_("Tilestage ended before this work was saved:\n"));
    for (guint i = 0; i < MIN(drafts->len, MOST_NAMED); i++) {
        const TsDraft *draft = drafts->pdata[i];
        g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(draft->time);
        g_autofree char *when = time ? g_date_time_format(time, "%x %R") : g_strdup("");
        g_autofree char *name = ts_file_label(draft->path);
        g_string_append_printf(body, "\n%s · %s", name, when);
    }
    g_string_append(body, drafts->len > MOST_NAMED ? "\n…" : "");
    AdwMessageDialog *dialog =
        ts_question_new(GTK_WIDGET(self), _("Restore Unsaved Work?"), body->str, "later",
                        _("_Later"), "discard", _("_Discard"), "restore", _("_Restore"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    ts_question_suggest(dialog, "restore");
    g_object_set_data_full(G_OBJECT(dialog), "drafts", g_steal_pointer(&drafts),
                           (GDestroyNotify)g_ptr_array_unref);
    g_signal_connect(dialog, "response", G_CALLBACK(on_drafts_answer), self);
    gtk_window_present(GTK_WINDOW(dialog));
}
