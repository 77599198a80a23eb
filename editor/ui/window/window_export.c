/* File › Export Game: the choices, the questions on the way, and what came of it. */
#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/preferences.h"
#include "editor/export/branding.h"
#include "editor/export/export.h"
#include "editor/ui/common/file_chooser.h"
#include "editor/ui/window/window_parts.h"

enum { MOST_LISTED = 12 };

static const char *const TITLES[] = {N_("Linux"), N_("Windows"), N_("Web"), NULL};

static const char *const SUMMARIES[] = {
    N_("A folder that runs from anywhere, and a .tar.gz of it."),
    N_("An .exe that needs no installing, and a .zip of it."),
    N_("A page for any static host, and a .zip to upload."),
};

/* An export on its way through the questions. */
typedef struct Errand {
    TsWindow *window;
    char *project, *folder;
    TsExport export;
} Errand;

static void errand_free(Errand *errand)
{
    ts_export_free(&errand->export);
    g_free(errand->project);
    g_free(errand->folder);
    g_free(errand);
}

static void run(Errand *errand);

static void on_answer(Errand *errand, const char *response)
{
    if (g_str_equal(response, "pack")) {
        run(errand);
        return;
    }
    g_autoptr(GError) error = NULL;
    if (g_str_equal(response, "show")) {
        gtk_widget_activate_action(GTK_WIDGET(errand->window), "win.show-in-folder", "^ay",
                                   errand->export.archive);
    } else if (g_str_equal(response, "play") &&
               !g_spawn_async(NULL, (char *[]){errand->export.start, NULL}, NULL, G_SPAWN_DEFAULT,
                              NULL, NULL, NULL, &error)) {
        ts_toast(GTK_WIDGET(errand->window), error->message);
    }
    errand_free(errand);
}

static void append_line(GString *text, const char *line, size_t place)
{
    g_autofree char *valid = g_utf8_make_valid(line, -1);
    if (place <= MOST_LISTED) {
        g_string_append_printf(text, "%s%s", text->len ? "\n" : "",
                               place < MOST_LISTED ? valid : "…");
    }
}

static AdwMessageDialog *ask_about_outside(const Errand *errand)
{
    const TsStrings *paths = &errand->export.outside;
    g_autoptr(GString) body = g_string_new(
        ts_ngettext("The game uses a file from outside the project's folder:",
                    "The game uses files from outside the project's folder:", paths->count));
    for (size_t i = 0; i < paths->count; i++) {
        append_line(body, paths->items[i], 0);
    }
    return ts_question_new(GTK_WIDGET(errand->window), _("Give These to Players?"), body->str,
                           "cancel", _("_Cancel"), "pack", _("_Pack and Export"), NULL);
}

static AdwMessageDialog *tell_of_failure(const Errand *errand)
{
    const TsReport *report = &errand->export.report;
    g_autoptr(GString) body = g_string_new("");
    for (size_t i = 0, place = 0; i < report->problems.count; i++) {
        if (report->problems.items[i].severity == TS_ERROR) {
            g_autofree char *text = ts_problem_text(&report->problems.items[i]);
            append_line(body, text, place++);
        }
    }
    g_autofree char *home =
        g_strndup(errand->project, (size_t)(ts_path_name(errand->project) - errand->project));
    g_string_replace(body, home, "", 0);
    return ts_question_new(GTK_WIDGET(errand->window), _("The Game Was Not Exported"), body->str,
                           "close", _("_Close"), NULL);
}

static AdwMessageDialog *tell_of_success(const Errand *errand)
{
    const TsExport *export = &errand->export;
    g_autofree char *size = g_format_size(export->archive_size);
    g_autofree char *name = g_filename_display_name(export->archive);
    g_autofree char *body = g_strdup_printf(_("Send or upload %s (%s)."), name, size);
    AdwMessageDialog *dialog =
        ts_question_new(GTK_WIDGET(errand->window), _("The Game Is Ready"), body, "close",
                        _("_Close"), "show", _("Show in _Folder"), NULL);
    if (export->target == TS_PLATFORM_LINUX) {
        adw_message_dialog_add_response(dialog, "play", _("_Play"));
    }
    return dialog;
}

static void run(Errand *errand)
{
    TsExport *export = &errand->export;
    TsWorkbench *workbench = errand->window->workbench;
    if (!ts_workbench_run(workbench, &export->job) && export->result != TS_EXPORT_DONE) {
        errand_free(errand);
        return;
    }
    AdwMessageDialog *dialog = export->result == TS_EXPORT_DONE   ? tell_of_success(errand)
                               : export->result == TS_EXPORT_ASKS ? ask_about_outside(errand)
                                                                  : tell_of_failure(errand);
    if (export->report.problems.count) {
        ts_window_show_messages(errand->window);
    }
    ts_messages_replace(ts_workbench_messages(workbench), "export", &export->report, NULL);
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_answer), errand);
    gtk_window_present(GTK_WINDOW(dialog));
}

typedef struct Choices {
    TsWindow *window;
    GtkDropDown *target;
    GtkEditable *folder;
    GtkLabel *summary;
    GtkCheckButton *for_testers;
    TsPlatform shown;
} Choices;

static char *preference_key(const Choices *choices)
{
    const char *path = ts_workbench_project(choices->window->workbench)->path;
    return g_strdup_printf("export-%s-%08x", TS_PLATFORM_NAMES[choices->shown], g_str_hash(path));
}

static void suggest_folder(const Choices *choices, const char *parent)
{
    const TsProject *project = ts_workbench_project(choices->window->workbench);
    const char *title = ts_own_title(project);
    g_autofree char *name = ts_file_name_for(title ? title : ts_path_name(project->folder));
    g_autofree char *beside = ts_path_folder(project->folder);
    g_autofree char *usual = g_strdup_printf("%s/%s-%s", parent ? parent : beside, name,
                                             TS_PLATFORM_NAMES[choices->shown]);
    g_autofree char *key = preference_key(choices);
    g_auto(GStrv) last = ts_preference_list(key);
    g_autofree char *text = g_filename_display_name(*last && !parent ? *last : usual);
    gtk_editable_set_text(choices->folder, text);
    gtk_editable_set_position(choices->folder, -1);
}

static const char *review(gpointer data)
{
    Choices *choices = data;
    TsPlatform target = (TsPlatform)gtk_drop_down_get_selected(choices->target);
    if (target != choices->shown) {
        choices->shown = target;
        suggest_folder(choices, NULL);
    }
    bool is_built = ts_runtime_is_built(target);
    gtk_label_set_text(choices->summary,
                       target == TS_PLATFORM_LINUX && !is_built
                           ? _("A folder with this machine's libraries, and a .tar.gz of it. "
                               "\"./dev runtimes\" makes it a tenth of the size.")
                           : _(SUMMARIES[target]));
    if (target != TS_PLATFORM_LINUX && !is_built) {
        return _("Its runtime is not built. Run \"./dev runtimes\" in Tilestage's source folder.");
    }
    return g_path_is_absolute(gtk_editable_get_text(choices->folder))
               ? NULL
               : _("Give the folder's whole path.");
}

static void accepted(gpointer data, GtkWidget *parent G_GNUC_UNUSED)
{
    const Choices *choices = data;
    Errand *errand = g_new0(Errand, 1);
    errand->window = choices->window;
    errand->project = g_strdup(ts_workbench_project(choices->window->workbench)->path);
    errand->folder = g_strdup(gtk_editable_get_text(choices->folder));
    errand->export = ts_export(errand->project, choices->shown, errand->folder);
    errand->export.records_runs = gtk_check_button_get_active(choices->for_testers);
    g_autofree char *key = preference_key(choices);
    ts_preference_set_list(key, (const char *[]){errand->folder, NULL});
    ts_preference_set("export-target", (int)choices->shown);
    run(errand);
}

static void on_chosen(const char *path, gpointer choices)
{
    if (path) {
        suggest_folder(choices, path);
    }
}

static void choose_parent(Choices *choices)
{
    g_autofree char *folder = ts_path_folder(gtk_editable_get_text(choices->folder));
    TsFileQuestion question = {_("Where to Put the Game's Folder"), _("_Choose"),
                               GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
                               ts_disk_kind(folder) == TS_FILE_FOLDER ? folder : NULL};
    ts_choose_file(GTK_WIDGET(choices->folder), &question, on_chosen, choices);
}

static void offer_choices(TsWindow *self, TsDocument *subject G_GNUC_UNUSED)
{
    static const TsDialogKind KIND = {N_("Export Game"), N_("Export"), review, accepted, g_free};
    Choices *choices = g_new0(Choices, 1);
    choices->window = self;
    choices->shown = TS_PLATFORM_COUNT;
    TsDialog *dialog = ts_dialog_new(GTK_WIDGET(self), &KIND, choices);
    int last = ts_preference("export-target", TS_PLATFORM_LINUX);
    choices->target = ts_dialog_add_choice(dialog, _("For"), TITLES,
                                           (guint)CLAMP(last, 0, TS_PLATFORM_COUNT - 1));
    choices->summary = ts_dialog_add(dialog, NULL, ts_styled(ts_paragraph_new(NULL), "dim-label"));
    gtk_label_set_max_width_chars(choices->summary, 50);
    choices->folder = ts_dialog_add_text(dialog, _("Folder"), "");
    gtk_editable_set_width_chars(choices->folder, 44);
    GtkWidget *button = ts_dialog_add(dialog, NULL, gtk_button_new_with_label(_("Choose…")));
    gtk_widget_set_halign(button, GTK_ALIGN_END);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(choose_parent), choices);
    /* Not remembered, so that a release never records by oversight. */
    choices->for_testers =
        ts_dialog_add_check(dialog, _("For testers: record every game as a run"), false);
    ts_dialog_show(dialog);
    gtk_widget_grab_focus(GTK_WIDGET(choices->target));
}

TS_WINDOW_ACTION(ts_window_export)
{
    if (ts_workbench_project(TS_WINDOW(window)->workbench)->path) {
        ts_window_with_files_saved(window, offer_choices);
    } else {
        ts_window_offer_project(window);
    }
}
