#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "design/template.h"
#include "editor/document/creation.h"
#include "editor/ui/common/file_chooser.h"
#include "editor/ui/window/window_parts.h"

static void tell_failure(TsWindow *self, const char *path)
{
    g_autofree char *name = ts_file_label(path);
    g_autofree char *text = g_strdup_printf(_("Could not open %s"), name);
    ts_toast(GTK_WIDGET(self), text);
}

static void open_document(TsWindow *self, const char *path)
{
    TsDocument *document = ts_workbench_open(self->workbench, path);
    if (document) {
        ts_window_show(self, document);
    } else {
        tell_failure(self, path);
    }
}

static bool names_project(TsWindow *self, const char *path)
{
    return ts_equal(ts_path_name(path), TS_PROJECT_FILE) ||
           ts_files_kind(ts_workbench_files(self->workbench), path) == TS_FILE_FOLDER;
}

/* A file of a broken project still opens, without the project. */
static void open_here(TsWindow *self, const char *path, bool changes_project)
{
    bool has_project = !changes_project || ts_workbench_open_project(self->workbench, path);
    const char *first_map = ts_workbench_project(self->workbench)->first_map;
    if (!names_project(self, path)) {
        open_document(self, path);
    } else if (!has_project) {
        tell_failure(self, path);
    } else if (first_map) {
        open_document(self, first_map);
    }
}

static void open_elsewhere(TsWindow *self, const char *path)
{
    TsReport report = {0};
    g_autoptr(TsWorkbench) workbench = ts_workbench_new(NULL, &report);
    ts_messages_take(ts_workbench_messages(self->workbench), &report);
    if (!workbench) {
        return;
    }
    TsWindow *other =
        ts_window_new(gtk_window_get_application(GTK_WINDOW(self)), g_object_ref(workbench));
    open_here(other, path, true);
    if (ts_window_document(other) ||
        (names_project(self, path) && ts_workbench_project(workbench)->path)) {
        gtk_window_present(GTK_WINDOW(other));
        return;
    }
    GListModel *causes = G_LIST_MODEL(ts_workbench_messages(workbench));
    for (guint i = 0; i < g_list_model_get_n_items(causes); i++) {
        g_autoptr(TsMessage) cause = g_list_model_get_item(causes, i);
        ts_messages_add(ts_workbench_messages(self->workbench), ts_message_level(cause),
                        ts_message_text(cause));
    }
    gtk_window_destroy(GTK_WINDOW(other));
    tell_failure(self, path);
}

void ts_window_open(TsWindow *self, const char *path)
{
    g_autofree char *full = ts_path_is_standard(path) ? g_strdup(path) : ts_disk_absolute(path);
    g_autofree char *theirs = ts_project_locate(ts_workbench_files(self->workbench), full);
    const char *ours = ts_workbench_project(self->workbench)->path;
    bool is_stray_folder = !theirs && names_project(self, full);
    if (!is_stray_folder && (!theirs || ts_equal(theirs, ours) || ts_path_is_standard(full))) {
        open_here(self, full, false);
    } else if (is_stray_folder || (!ours && !ts_window_document(self))) {
        open_here(self, full, true);
    } else {
        open_elsewhere(self, full);
    }
}

TS_WINDOW_ACTION(ts_window_open_listed)
{
    open_document(window, g_variant_get_bytestring(parameter));
}

static void on_file_chosen(const char *path, gpointer window)
{
    if (path) {
        ts_window_open(window, path);
    }
}

TS_WINDOW_ACTION(ts_window_choose_file)
{
    const TsDocument *map = TS_WINDOW(window)->last_map;
    g_autofree char *folder = map && map->on_disk ? ts_path_folder(map->path) : NULL;
    TsFileQuestion question = {_("Open"),
                               _("_Open"),
                               GTK_FILE_CHOOSER_ACTION_OPEN,
                               folder,
                               .filter_name = _("Projects, Maps, Prefabs, Brains and Tilesets"),
                               TS_PROJECT_FILE " *.tmx *.tmj *.prefab *.brain *.tsx *.tsj"};
    ts_choose_file(window, &question, on_file_chosen, window);
}

static void on_project_named(const char *folder, gpointer window)
{
    TsWorkbench *workbench = TS_WINDOW(window)->workbench;
    TsReport report = {0};
    bool made = folder && ts_template_create_blank(ts_workbench_files(workbench), folder, &report);
    ts_messages_take(ts_workbench_messages(workbench), &report);
    if (made) {
        ts_window_open(window, folder);
    } else if (folder) {
        ts_window_explain_failure(window, _("The Project Was Not Made"));
    }
}

TS_WINDOW_ACTION(ts_window_new_project)
{
    TsFileQuestion question = {_("Name the New Project’s Folder"), _("C_reate"),
                               GTK_FILE_CHOOSER_ACTION_SAVE, .name = _("my-game")};
    ts_choose_file(window, &question, on_project_named, window);
}

static void on_offer_accepted(TsWindow *self)
{
    if (!self->last_map) {
        ts_window_new_project(NULL, NULL, self);
    } else if (!self->last_map->on_disk) {
        ts_window_show(self, self->last_map);
        ts_window_save_as(NULL, NULL, self);
    } else if (ts_create_project_around(self->workbench, self->last_map->path)) {
        ts_toast(GTK_WIDGET(self), _("The project is ready. Make your change again."));
    } else {
        ts_window_explain_failure(self, _("The Project Was Not Made"));
    }
}

TS_WINDOW_ACTION(ts_window_offer_project)
{
    const TsDocument *map = TS_WINDOW(window)->last_map;
    const char *accept = _("_New Project…");
    g_autofree char *way = NULL;
    if (map && map->on_disk) {
        g_autofree char *folder = ts_path_folder(map->path);
        g_autofree char *shown = g_filename_display_name(folder);
        way = g_strdup_printf(_("The map’s folder, %s, can become one."), shown);
        accept = _("_Make Project");
    } else if (map) {
        way = g_strdup(_("Save the map first, and its folder can become one."));
        accept = _("_Save Map…");
    }
    g_autofree char *body = g_strjoin(" ",
                                      _("The standard prefabs and brains are read-only. "
                                        "Changes to them are kept in a project."),
                                      way, NULL);
    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(window, _("A Project Is Needed"), body));
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "accept", accept, NULL);
    adw_message_dialog_set_response_appearance(dialog, "accept", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "accept");
    g_signal_connect_swapped(dialog, "response::accept", G_CALLBACK(on_offer_accepted), window);
    gtk_window_present(GTK_WINDOW(dialog));
}
