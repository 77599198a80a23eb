/* What the window does with a file of its list. */
#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/file_chores.h"
#include "editor/ui/common/usages.h"
#include "editor/ui/map/map_page.h"
#include "editor/ui/window/files_panel.h"
#include "editor/ui/window/window_parts.h"

enum { LIST_WIDTH = 460, LIST_HEIGHT = 180 };

static TS_WINDOW_REQUEST(open_path)
{
    TsWindow *self = window;
    const char *path = g_variant_get_bytestring(parameter);
    if (ts_file_has_document(path) || ts_workbench_find(self->workbench, path)) {
        ts_window_open_listed(self, path);
    } else if (ts_file_type(path) != TS_FILE_TYPE_TEMPLATE) {
        ts_show_usages(window, self->workbench, (TsSymbol){TS_SYMBOL_FILE, path});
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

static TsSymbol file_named(GVariant *path)
{
    return (TsSymbol){TS_SYMBOL_FILE, g_variant_get_bytestring(path)};
}

static TS_WINDOW_REQUEST(find_file_usages)
{
    ts_window_settle(window);
    ts_show_usages(window, TS_WINDOW(window)->workbench, file_named(parameter));
}

static TS_WINDOW_REQUEST(rename_file)
{
    ts_window_settle(window);
    ts_ask_to_rename(window, TS_WINDOW(window)->workbench, file_named(parameter));
}

static TS_WINDOW_REQUEST(move_file)
{
    ts_window_settle(window);
    ts_ask_to_move(window, TS_WINDOW(window)->workbench, g_variant_get_bytestring(parameter), NULL);
}

/* Gives the dialog a list of what would no longer find the file. Returns its body, to g_free. */
static char *warn_of_usages(AdwMessageDialog *dialog, const TsUsages *usages, const char *path)
{
    g_autoptr(GtkWidget) list = g_object_ref_sink(ts_usage_list_new(_("Usages"), ""));
    bool is_used = false;
    for (size_t i = 0; i < usages->places.count; i++) {
        const TsUsage *usage = &usages->places.items[i];
        if (!usage->is_passive && !ts_equal(usage->path, path)) {
            ts_usage_list_add(list, usage, NULL);
            is_used = true;
        }
    }
    if (!is_used) {
        return g_strdup(usages->unreadable.problems.count
                            ? _("No file that could be read uses it, but some could not.")
                            : _("No other file uses it."));
    }
    g_object_set(list, "has-frame", TRUE, "width-request", LIST_WIDTH, "height-request",
                 LIST_HEIGHT, NULL);
    adw_message_dialog_set_extra_child(dialog, list);
    g_autofree char *count = ts_usage_list_count(list);
    return g_strdup_printf(_("It will be missed at %s."), count);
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
    g_autoptr(TsUsages) usages = ts_usages_find(workbench, file_named(parameter));
    if (!usages) {
        return;
    }
    AdwMessageDialog *dialog = ts_question_new(window, heading, NULL, "cancel", _("_Cancel"),
                                               "trash", _("Move to _Trash"), NULL);
    g_autofree char *warning = warn_of_usages(dialog, usages, path);
    g_autofree char *body =
        g_strjoin(" ", warning, has_edits ? _("Its unsaved edits will be lost.") : NULL, NULL);
    adw_message_dialog_set_body(dialog, body);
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

static TS_WINDOW_REQUEST(show_in_files)
{
    TsWindow *self = window;
    ts_workbench_notice_new_files(self->workbench);
    ts_window_show_panel(self, "files");
    ts_files_panel_reveal(TS_FILES_PANEL(gtk_stack_get_visible_child(self->side_panels)),
                          g_variant_get_bytestring(parameter));
}

static bool has_front_file(gpointer window, int must_be_own)
{
    const TsDocument *document = ts_window_document(window);
    return document && !document->untitled &&
           ts_file_type(document->path) != TS_FILE_TYPE_PROJECT &&
           !(must_be_own && ts_path_is_standard(document->path));
}

static void request_for_front(gpointer window, const char *request)
{
    g_action_group_activate_action(window, request,
                                   g_variant_new_bytestring(ts_window_document(window)->path));
}

static TS_WINDOW_ACTION(find_front_usages)
{
    request_for_front(window, "find-file-usages");
}

static TS_WINDOW_ACTION(rename_front)
{
    request_for_front(window, "rename-file");
}

static TS_WINDOW_ACTION(move_front)
{
    request_for_front(window, "move-file");
}

void ts_window_add_file_requests(TsWindow *self)
{
    static const GActionEntry REQUESTS[] = {
        {"open-path", open_path, "ay"},           {"duplicate-file", duplicate_file, "ay"},
        {"rename-file", rename_file, "ay"},       {"move-file", move_file, "ay"},
        {"trash-file", trash_file, "ay"},         {"find-file-usages", find_file_usages, "ay"},
        {"show-in-folder", show_in_folder, "ay"}, {"show-in-files", show_in_files, "ay"},
    };
    static const TsUiAction ACTIONS[] = {
        {"find-front-usages", N_("Find Usages of File"), "<Shift>F12", TS_MENU_FILE, 12,
         find_front_usages, has_front_file, .submenu = N_("This File")},
        {"rename-front", N_("Rename File…"), NULL, TS_MENU_FILE, 12, rename_front, has_front_file,
         .value = true, .submenu = N_("This File")},
        {"move-front", N_("Move File…"), NULL, TS_MENU_FILE, 12, move_front, has_front_file,
         .value = true, .submenu = N_("This File")},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), REQUESTS, TS_COUNT(REQUESTS), self);
    ts_actions_add(self->actions, ACTIONS, TS_COUNT(ACTIONS), self);
}
