#include "base/i18n.h"
#include "base/path.h"
#include "editor/ui/common/file_chooser.h"
#include "editor/ui/window/window_parts.h"

/* Documents are saved one after another, because any of them may need a name or fail. */
typedef struct Saving {
    TsWindow *window;
    GPtrArray *left;                                     /* the next one last */
    TsDocument *subject;                                 /* of `then`, or NULL */
    void (*then)(TsWindow *window, TsDocument *subject); /* once all are saved; may be NULL */
} Saving;

static Saving *saving_new(TsWindow *window)
{
    ts_window_settle(window);
    Saving *saving = g_new0(Saving, 1);
    saving->window = window;
    saving->left = g_ptr_array_new_with_free_func(g_object_unref);
    return saving;
}

static void saving_free(Saving *saving)
{
    g_ptr_array_unref(saving->left);
    g_free(saving);
}

static void ask_for_name(Saving *saving);

static void on_failure_answer(Saving *saving, const char *response)
{
    if (g_str_equal(response, "save-as")) {
        ask_for_name(saving);
    } else {
        saving_free(saving);
    }
}

static void offer_another_name(Saving *saving)
{
    AdwMessageDialog *dialog = ts_explain_failure(
        GTK_WIDGET(saving->window), saving->window->workbench, _("The File Was Not Saved"));
    adw_message_dialog_add_response(dialog, "save-as", _("Save _As…"));
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_failure_answer), saving);
}

/* A file is saved before those that refer to it. */
static int turn_of(gconstpointer item)
{
    static const TsFileType FIRST[] = {TS_FILE_TYPE_TILESET, TS_FILE_TYPE_BRAIN,
                                       TS_FILE_TYPE_PREFAB, TS_FILE_TYPE_MAP};
    int turn = 0;
    while (turn < (int)TS_COUNT(FIRST) &&
           FIRST[turn] != ts_document_type(*(TsDocument *const *)item)) {
        turn++;
    }
    return turn;
}

static int last_turn_first(gconstpointer a, gconstpointer b)
{
    return turn_of(b) - turn_of(a);
}

static void add_unsaved(Saving *saving, bool (*is_wanted)(const Saving *, TsDocument *))
{
    const GPtrArray *documents = ts_workbench_documents(saving->window->workbench);
    for (guint i = 0; i < documents->len; i++) {
        TsDocument *document = documents->pdata[i];
        if (ts_document_is_modified(document) && (!is_wanted || is_wanted(saving, document))) {
            g_ptr_array_add(saving->left, g_object_ref(document));
        }
    }
    g_ptr_array_sort(saving->left, last_turn_first);
}

static bool is_in_use(const Saving *saving, TsDocument *document)
{
    return document == ts_window_document(saving->window) || document == saving->window->last_map ||
           ts_document_feeds_prefabs(document);
}

/* A prefab and its brain are made together, and neither works without the other. */
static bool goes_with_subject(const Saving *saving, TsDocument *document)
{
    return document == saving->subject ||
           (TS_IS_DESIGN_DOCUMENT(document) && TS_IS_DESIGN_DOCUMENT(saving->subject));
}

static void save_next(Saving *saving);

static TsDocument *next_of(const Saving *saving)
{
    return saving->left->pdata[saving->left->len - 1];
}

static void save_next_at(Saving *saving, const char *path)
{
    if (ts_workbench_save(saving->window->workbench, next_of(saving), path)) {
        g_ptr_array_remove_index(saving->left, saving->left->len - 1);
        save_next(saving);
    } else {
        offer_another_name(saving);
    }
}

static void on_named(const char *path, gpointer data)
{
    Saving *saving = data;
    if (!path) {
        saving_free(saving);
        return;
    }
    const char *old = next_of(saving)->path;
    bool lacks_extension =
        ts_file_type(path) != ts_file_type(old) && !ts_path_has_extension(path, ".json");
    g_autofree char *full = g_strconcat(path, lacks_extension ? ts_path_extension(old) : "", NULL);
    /* The chooser asked about replacing the name as it was typed, not this one. */
    if (lacks_extension && ts_disk_kind(full) != TS_FILE_NONE) {
        TsReport report = {0};
        ts_report_add(&report, TS_ERROR, full, 0,
                      _("this file exists; give its whole name to replace it"));
        ts_messages_take_until_saved(ts_workbench_messages(saving->window->workbench), &report,
                                     old);
        offer_another_name(saving);
        return;
    }
    save_next_at(saving, full);
}

static void ask_for_name(Saving *saving)
{
    const TsDocument *document = next_of(saving);
    g_autofree char *own = ts_path_folder(document->path);
    bool has_folder = !document->untitled && ts_disk_kind(own) == TS_FILE_FOLDER;
    g_autofree char *name = g_filename_display_name(ts_path_name(document->path));
    TsFileQuestion question = {
        _("Save As"), _("_Save"), GTK_FILE_CHOOSER_ACTION_SAVE,
        has_folder ? own : ts_workbench_project(saving->window->workbench)->folder, name};
    ts_choose_file(GTK_WIDGET(saving->window), &question, on_named, saving);
}

static void on_overwriting_answer(Saving *saving, const char *response)
{
    if (g_str_equal(response, "replace")) {
        save_next_at(saving, next_of(saving)->path);
    } else {
        saving_free(saving);
    }
}

static void ask_about_overwriting(Saving *saving)
{
    g_autofree char *name = ts_file_label(next_of(saving)->path);
    g_autofree char *body = g_strdup_printf(
        _("Another program has changed %s. Saving replaces what it wrote there."), name);
    AdwMessageDialog *dialog =
        ts_question_new(GTK_WIDGET(saving->window), _("Replace the File?"), body, "cancel",
                        _("_Cancel"), "replace", _("_Replace"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_overwriting_answer), saving);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void save_next(Saving *saving)
{
    if (saving->left->len == 0) {
        if (saving->then) {
            saving->then(saving->window, saving->subject);
        }
        saving_free(saving);
    } else if (next_of(saving)->untitled || ts_path_is_standard(next_of(saving)->path)) {
        ask_for_name(saving);
    } else if (ts_file_has_changed(next_of(saving)->path, &next_of(saving)->mark)) {
        ask_about_overwriting(saving);
    } else {
        save_next_at(saving, next_of(saving)->path);
    }
}

TS_WINDOW_ACTION(ts_window_save)
{
    Saving *saving = saving_new(window);
    add_unsaved(saving, is_in_use);
    save_next(saving);
}

TS_WINDOW_ACTION(ts_window_save_all)
{
    Saving *saving = saving_new(window);
    add_unsaved(saving, NULL);
    save_next(saving);
}

TS_WINDOW_ACTION(ts_window_save_as)
{
    Saving *saving = saving_new(window);
    g_ptr_array_add(saving->left, g_object_ref(ts_window_document(window)));
    ask_for_name(saving);
}

static void on_answer(Saving *saving, const char *response)
{
    if (g_str_equal(response, "cancel")) {
        saving_free(saving);
        return;
    }
    if (g_str_equal(response, "discard")) {
        g_ptr_array_set_size(saving->left, 0);
    }
    save_next(saving);
}

static char *list_unsaved(const Saving *saving)
{
    GString *names = g_string_new(NULL);
    for (guint i = 0; i < saving->left->len; i++) {
        const TsDocument *document = saving->left->pdata[i];
        if (!saving->subject || document == saving->subject) {
            g_autofree char *name = ts_file_label(document->path);
            g_string_append_printf(names, "%s%s", names->len ? _(", ") : "", name);
        }
    }
    return g_string_free(names, FALSE);
}

static void ask_about(Saving *saving)
{
    g_autofree char *names = list_unsaved(saving);
    g_autofree char *body =
        g_strdup_printf(_("Changes to %s that are not saved will be lost."), names);
    AdwMessageDialog *dialog =
        ts_question_new(GTK_WIDGET(saving->window), _("Save Changes?"), body, "cancel",
                        _("_Cancel"), "discard", _("_Discard"), "save", _("_Save"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    ts_question_suggest(dialog, "save");
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_answer), saving);
    gtk_window_present(GTK_WINDOW(dialog));
}

void ts_window_with_files_saved(TsWindow *self, void (*then)(TsWindow *self, TsDocument *none))
{
    Saving *saving = saving_new(self);
    saving->then = then;
    add_unsaved(saving, NULL);
    if (saving->left->len == 0) {
        save_next(saving);
        return;
    }
    g_autofree char *names = list_unsaved(saving);
    g_autofree char *body =
        g_strdup_printf(_("Changes to %s count only once they are saved."), names);
    AdwMessageDialog *dialog =
        ts_question_new(GTK_WIDGET(self), _("Save Changes?"), body, "cancel", _("_Cancel"),
                        "discard", _("_Go On Without"), "save", _("_Save"), NULL);
    ts_question_suggest(dialog, "save");
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_answer), saving);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void close_document(TsWindow *self, TsDocument *document)
{
    ts_workbench_close(self->workbench, document);
}

void ts_window_close_document(TsWindow *self, TsDocument *document)
{
    Saving *saving = saving_new(self);
    saving->subject = document;
    saving->then = close_document;
    if (ts_document_is_modified(document)) {
        add_unsaved(saving, goes_with_subject);
        ask_about(saving);
    } else {
        save_next(saving);
    }
}

static gboolean close_now(gpointer window)
{
    gtk_window_close(window);
    return G_SOURCE_REMOVE;
}

/* Later, because the dialog that answered belongs to the window. */
static void close_window(TsWindow *self, TsDocument *subject G_GNUC_UNUSED)
{
    self->may_close = true;
    g_idle_add_full(G_PRIORITY_DEFAULT, close_now, g_object_ref(self), g_object_unref);
}

bool ts_window_hold_for_unsaved_work(TsWindow *self)
{
    Saving *saving = saving_new(self);
    add_unsaved(saving, NULL);
    if (self->may_close || saving->left->len == 0) {
        saving_free(saving);
        return false;
    }
    saving->then = close_window;
    ask_about(saving);
    return true;
}
