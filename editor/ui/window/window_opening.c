#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/creation.h"
#include "editor/document/project_templates.h"
#include "editor/ui/common/file_chooser.h"
#include "editor/ui/window/new_project_dialog.h"
#include "editor/ui/window/welcome_page.h"
#include "editor/ui/window/window_parts.h"

/* The messages say why. After a cancellation they end with a note, and no more need be said. */
static void tell_failure(TsWindow *self, const char *path)
{
    GListModel *messages = G_LIST_MODEL(ts_workbench_messages(self->workbench));
    g_autoptr(TsMessage) cause =
        g_list_model_get_item(messages, g_list_model_get_n_items(messages) - 1);
    g_autofree char *name = ts_file_label(path);
    g_autofree char *text = g_strdup_printf(_("Could not open %s. The cause is below."), name);
    if (!cause || ts_message_level(cause) != TS_MESSAGE_NOTE) {
        ts_toast(GTK_WIDGET(self), text);
    }
}

void ts_window_open_listed(TsWindow *self, const char *path)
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

/* As they last were, or else its first map. */
static void open_tabs_of_project(TsWindow *self)
{
    ts_window_open_former_tabs(self);
    g_autofree char *first_map = g_strdup(ts_workbench_project(self->workbench)->first_map);
    if (first_map && !ts_window_document(self)) {
        ts_window_open_listed(self, first_map);
    }
}

/* A file of a broken project still opens, without the project. */
static void open_here(TsWindow *self, const char *path, bool changes_project)
{
    bool has_project = !changes_project || ts_workbench_open_project(self->workbench, path);
    if (!names_project(self, path)) {
        ts_window_open_listed(self, path);
    } else if (!has_project) {
        tell_failure(self, path);
    } else if (ts_workbench_project(self->workbench)->folder) {
        open_tabs_of_project(self);
    }
    const char *project = ts_workbench_project(self->workbench)->folder;
    if (project || ts_workbench_find(self->workbench, path)) {
        ts_remember_recent(project ? project : path);
    }
}

TsWindow *ts_window_new_beside(TsWindow *self)
{
    TsReport report = {0};
    TsWorkbench *workbench = ts_workbench_new(NULL, &report);
    ts_messages_take(ts_workbench_messages(self->workbench), &report);
    return workbench ? ts_window_new(gtk_window_get_application(GTK_WINDOW(self)), workbench)
                     : NULL;
}

static void open_elsewhere(TsWindow *self, const char *path)
{
    TsWindow *other = ts_window_new_beside(self);
    if (!other) {
        return;
    }
    TsWorkbench *workbench = other->workbench;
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
    TsFileQuestion question = {
        _("Open"),
        _("_Open"),
        GTK_FILE_CHOOSER_ACTION_OPEN,
        folder,
        .filter_name = _("Projects, Maps, Tilesets, Worlds, Prefabs, Brains and Scripts"),
        TS_PROJECT_FILE " *.tmx *.tmj *.prefab *.brain *.lua *.tsx *.tsj *.world"};
    ts_choose_file(window, &question, on_file_chosen, window);
}

static void on_project_named(const char *folder, gpointer window)
{
    TsWorkbench *workbench = TS_WINDOW(window)->workbench;
    TsReport report = {0};
    const TsProjectTemplate *model = ts_project_template(g_object_get_data(window, "template"));
    bool made = folder && model &&
                ts_project_template_create(model, ts_workbench_files(workbench), folder, &report);
    ts_messages_take(ts_workbench_messages(workbench), &report);
    if (made) {
        ts_window_open(window, folder);
    } else if (folder) {
        ts_explain_failure(window, workbench, _("The Project Was Not Made"));
    }
}

void ts_window_new_project(TsWindow *self, const char *template_name)
{
    g_object_set_data_full(G_OBJECT(self), "template", g_strdup(template_name), g_free);
    TsFileQuestion question = {_("Name the New Project’s Folder"), _("C_reate"),
                               GTK_FILE_CHOOSER_ACTION_SAVE, .name = _("my-game")};
    ts_choose_file(GTK_WIDGET(self), &question, on_project_named, self);
}

static void on_offer_accepted(TsWindow *self)
{
    if (!self->last_map) {
        ts_new_project_dialog_show(GTK_WIDGET(self));
    } else if (!self->last_map->on_disk) {
        ts_window_show(self, self->last_map);
        ts_window_save_as(self, 0);
    } else if (ts_create_project_around(self->workbench, self->last_map->path)) {
        ts_toast(GTK_WIDGET(self), _("The project is ready. Make your change again."));
    } else {
        ts_explain_failure(GTK_WIDGET(self), self->workbench, _("The Project Was Not Made"));
    }
}

void ts_window_offer_project(TsWindow *self)
{
    const TsDocument *map = self->last_map;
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
    AdwMessageDialog *dialog = ts_question_new(GTK_WIDGET(self), _("A Project Is Needed"), body,
                                               "cancel", _("_Cancel"), "accept", accept, NULL);
    ts_question_suggest(dialog, "accept");
    g_signal_connect_swapped(dialog, "response::accept", G_CALLBACK(on_offer_accepted), self);
    gtk_window_present(GTK_WINDOW(dialog));
}
