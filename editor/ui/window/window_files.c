/* What the window does with a file of its list. */
#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/file_chores.h"
#include "editor/ui/map/map_page.h"
#include "editor/ui/window/window_parts.h"

enum { MOST_NAMED = 8, WARNING_WIDTH = 44 };

typedef struct Renaming {
    TsWorkbench *workbench;
    char *path;
    GtkEditable *stem;
} Renaming;

static TS_WINDOW_REQUEST(open_path)
{
    TsWindow *self = window;
    const char *path = g_variant_get_bytestring(parameter);
    if (ts_file_type(path) != TS_FILE_TYPE_TEMPLATE) {
        ts_window_open_listed(self, path);
    } else if (self->last_map) {
        ts_window_show(self, self->last_map);
        ts_map_page_choose_template(TS_MAP_PAGE(self->front), path);
    } else {
        ts_toast(window, _("Open a map to place the template in."));
    }
}

static TS_WINDOW_REQUEST(duplicate_file)
{
    TsWorkbench *workbench = TS_WINDOW(window)->workbench;
    ts_window_settle(window);
    g_autofree char *copy = ts_duplicate_file(workbench, g_variant_get_bytestring(parameter));
    if (copy) {
        ts_open_path(window, copy);
    } else {
        ts_explain_failure(window, workbench, _("The File Was Not Copied"));
    }
}

/* To g_free. NULL when the search is cancelled. */
static char *warning_about(TsWorkbench *workbench, const char *path)
{
    g_autoptr(GPtrArray) others = ts_files_that_mention(workbench, path);
    if (!others) {
        return NULL;
    }
    if (others->len == 0) {
        return g_strdup(ts_workbench_project(workbench)->folder
                            ? _("No other file of the project names it.")
                            : _("No other open file names it."));
    }
    g_autoptr(GString) names = g_string_new(NULL);
    for (guint i = 0; i < MIN(others->len, MOST_NAMED); i++) {
        g_autofree char *name = ts_file_label(others->pdata[i]);
        g_string_append_printf(names, "%s%s", i ? _(", ") : "", name);
    }
    g_string_append(names, others->len > MOST_NAMED ? "…" : "");
    return g_strdup_printf(ts_ngettext("%u file names it, and will no longer find it: %s",
                                       "%u files name it, and will no longer find it: %s",
                                       others->len),
                           others->len, names->str);
}

static const char *review_name(gpointer data)
{
    const Renaming *renaming = data;
    return ts_renaming_objection(renaming->workbench, renaming->path,
                                 gtk_editable_get_text(renaming->stem));
}

static void on_name_accepted(gpointer data, GtkWidget *window)
{
    const Renaming *renaming = data;
    if (!ts_rename_file(renaming->workbench, renaming->path,
                        gtk_editable_get_text(renaming->stem))) {
        ts_explain_failure(window, renaming->workbench, _("The File Was Not Renamed"));
    }
}

static void free_renaming(gpointer renaming)
{
    g_free(((Renaming *)renaming)->path);
    g_free(renaming);
}

static TS_WINDOW_REQUEST(rename_file)
{
    static const TsDialogKind KIND = {N_("Rename File"), N_("Rename"), review_name,
                                      on_name_accepted, free_renaming};
    ts_window_settle(window);
    g_autofree char *warning =
        warning_about(TS_WINDOW(window)->workbench, g_variant_get_bytestring(parameter));
    if (!warning) {
        return;
    }
    Renaming *renaming = g_new(Renaming, 1);
    *renaming = (Renaming){TS_WINDOW(window)->workbench, g_variant_dup_bytestring(parameter, NULL)};
    g_autofree char *stem = ts_path_stem(renaming->path);
    g_autofree char *shown = g_filename_display_name(stem);
    TsDialog *dialog = ts_dialog_new(window, &KIND, renaming);
    renaming->stem = ts_dialog_add_text(dialog, _("Name"), shown);
    gtk_label_set_max_width_chars(ts_dialog_add(dialog, NULL, ts_paragraph_new(warning)),
                                  WARNING_WIDTH);
    ts_dialog_show(dialog);
}

static void on_trash_accepted(GObject *dialog, const char *response G_GNUC_UNUSED, TsWindow *self)
{
    if (!ts_trash_file(self->workbench, g_object_get_data(dialog, "path"))) {
        ts_explain_failure(GTK_WIDGET(self), self->workbench, _("The File Was Not Moved"));
    }
}

static TS_WINDOW_REQUEST(trash_file)
{
    TsWorkbench *workbench = TS_WINDOW(window)->workbench;
    const char *path = g_variant_get_bytestring(parameter);
    ts_window_settle(window);
    const TsDocument *document = ts_workbench_find(workbench, path);
    bool has_edits = document && ts_document_is_modified(document);
    g_autofree char *name = ts_file_label(path);
    g_autofree char *heading = g_strdup_printf(_("Move %s to the Trash?"), name);
    g_autofree char *warning = warning_about(workbench, path);
    if (!warning) {
        return;
    }
    g_autofree char *body =
        g_strjoin("\n\n", warning, has_edits ? _("Its unsaved edits will be lost.") : NULL, NULL);
    AdwMessageDialog *dialog = ts_question_new(window, heading, body, "cancel", _("_Cancel"),
                                               "trash", _("Move to _Trash"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "trash", ADW_RESPONSE_DESTRUCTIVE);
    g_object_set_data_full(G_OBJECT(dialog), "path", g_strdup(path), g_free);
    g_signal_connect(dialog, "response::trash", G_CALLBACK(on_trash_accepted), window);
    gtk_window_present(GTK_WINDOW(dialog));
}

static TS_WINDOW_REQUEST(show_in_folder)
{
    g_autofree char *folder = ts_path_folder(g_variant_get_bytestring(parameter));
    g_autofree char *address = g_filename_to_uri(folder, NULL, NULL);
    if (address) {
        gtk_show_uri(window, address, GDK_CURRENT_TIME);
    }
}

void ts_window_add_file_requests(TsWindow *self)
{
    static const GActionEntry REQUESTS[] = {
        {"open-path", open_path, "ay"},           {"duplicate-file", duplicate_file, "ay"},
        {"rename-file", rename_file, "ay"},       {"trash-file", trash_file, "ay"},
        {"show-in-folder", show_in_folder, "ay"},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), REQUESTS, TS_COUNT(REQUESTS), self);
}
