/* The dialogs that rename and move, and list what that will change as the name is typed. */
#include "base/i18n.h"
#include "base/path.h"
#include "editor/ui/common/dialogs.h"
#include "editor/ui/common/usages.h"

enum { LIST_WIDTH = 580, LIST_HEIGHT = 240, SUMMARY_LETTERS = 70 };

typedef struct Renaming {
    TsWorkbench *workbench;
    TsUsages *usages;
    TsSymbolKind kind;
    char *path, *name;
    char *root; /* for a move: the folder from which the typed one starts */
    GtkEditable *entry;
    GtkWidget *summary, *list;
    char *objection;
} Renaming;

static void free_renaming(gpointer data)
{
    Renaming *self = data;
    ts_usages_free(self->usages);
    g_free(self->path);
    g_free(self->name);
    g_free(self->root);
    g_free(self->objection);
    g_free(self);
}

static const char *extension_of(const char *path)
{
    return ts_disk_kind(path) == TS_FILE_FOLDER ? "" : ts_path_extension(path);
}

static char *new_name_of(const Renaming *self)
{
    g_autofree char *typed = g_strstrip(g_strdup(gtk_editable_get_text(self->entry)));
    if (self->kind != TS_SYMBOL_FILE) {
        return g_steal_pointer(&typed);
    }
    if (self->root) {
        g_autofree char *path = g_build_filename(self->root, typed, ts_path_name(self->path), NULL);
        return ts_path_clean(path);
    }
    g_autofree char *folder = ts_path_folder(self->path);
    return g_strconcat(folder, "/", typed, extension_of(self->path), NULL);
}

static bool has_history(const Renaming *self, const char *path)
{
    const TsDocument *document = ts_workbench_find(self->workbench, path);
    return document && ts_document_step_count(document) > 0;
}

/* A name that stays within one file is changed by an undo step. */
static bool costs_history(const Renaming *self, const GArray *changes)
{
    bool is_step = self->kind != TS_SYMBOL_FILE;
    bool any = !is_step && has_history(self, self->path);
    for (guint i = 0; i < changes->len; i++) {
        const char *path = g_array_index(changes, TsUsageChange, i).usage.path;
        is_step &= ts_equal(path, g_array_index(changes, TsUsageChange, 0).usage.path);
        any |= has_history(self, path);
    }
    return any && !is_step;
}

static void list_changes(const Renaming *self, const char *new_name)
{
    g_autoptr(GArray) changes = new_name ? ts_usages_changes(self->usages, new_name) : NULL;
    ts_usage_list_clear(self->list);
    for (guint i = 0; changes && i < changes->len; i++) {
        const TsUsageChange *change = &g_array_index(changes, TsUsageChange, i);
        ts_usage_list_add(self->list, &change->usage, change->replacement);
    }
    for (size_t i = 0; !changes && i < self->usages->places.count; i++) {
        ts_usage_list_add(self->list, &self->usages->places.items[i], NULL);
    }
    g_autofree char *count = ts_usage_list_count(self->list);
    g_autofree char *summary =
        g_strdup_printf(changes ? _("This will change %s.") : _("It stands in %s."), count);
    bool is_empty = changes ? !changes->len : !self->usages->places.count;
    const char *loss = changes && costs_history(self, changes)
                           ? _("Open files keep their edits, but not their undo history.")
                           : NULL;
    g_autofree char *text = g_strjoin(" ", is_empty ? "" : summary, loss, NULL);
    gtk_label_set_text(GTK_LABEL(self->summary), g_strstrip(text));
}

static const char *review(gpointer data)
{
    Renaming *self = data;
    g_autofree char *new_name = new_name_of(self);
    g_free(self->objection);
    self->objection = self->kind == TS_SYMBOL_FILE && !self->root &&
                              strchr(gtk_editable_get_text(self->entry), '/')
                          ? g_strdup(_("A name cannot be empty, start with a dot or hold a slash."))
                          : ts_usages_objection(self->usages, new_name);
    bool is_same = ts_equal(new_name, self->kind == TS_SYMBOL_FILE ? self->path : self->name);
    list_changes(self, is_same || self->objection ? NULL : new_name);
    return self->objection;
}

static void on_accepted(gpointer data, GtkWidget *window)
{
    const Renaming *self = data;
    g_autofree char *new_name = new_name_of(self);
    if (!ts_rename(self->workbench, (TsSymbol){self->kind, self->path, self->name}, new_name)) {
        ts_explain_failure(window, self->workbench, _("Nothing Was Changed"));
    }
}

/* NULL when the search is cancelled. */
static Renaming *renaming_new(TsWorkbench *workbench, TsSymbol symbol)
{
    Renaming model = {workbench, NULL, symbol.kind, g_strdup(symbol.path), g_strdup(symbol.name)};
    model.usages = ts_usages_find(workbench, (TsSymbol){model.kind, model.path, model.name});
    if (!model.usages) {
        g_free(model.path);
        g_free(model.name);
        return NULL;
    }
    return g_memdup2(&model, sizeof model);
}

static void show_with_list(TsDialog *dialog, Renaming *self)
{
    gtk_widget_set_hexpand(GTK_WIDGET(self->entry), TRUE);
    self->summary = ts_dialog_add(dialog, NULL, ts_paragraph_new(NULL));
    gtk_label_set_max_width_chars(GTK_LABEL(self->summary), SUMMARY_LETTERS);
    self->list = ts_usage_list_new(_("Changes"), _("No other place needs to change."));
    g_object_set(self->list, "has-frame", TRUE, "width-request", LIST_WIDTH, "height-request",
                 LIST_HEIGHT, NULL);
    ts_dialog_add(dialog, NULL, self->list);
    ts_dialog_show(dialog);
}

void ts_ask_to_rename(GtkWidget *widget, TsWorkbench *workbench, TsSymbol symbol)
{
    static const TsDialogKind KINDS[] = {
#define KIND(title) {title, N_("Rename"), review, on_accepted, free_renaming}
        [TS_SYMBOL_FILE] = KIND(N_("Rename File")),
        [TS_SYMBOL_STATE] = KIND(N_("Rename State")),
        [TS_SYMBOL_VARIABLE] = KIND(N_("Rename Variable")),
        [TS_SYMBOL_ACTION] = KIND(N_("Rename Action")),
        [TS_SYMBOL_MATERIAL] = KIND(N_("Rename Material")),
        [TS_SYMBOL_DIALOGUE] = KIND(N_("Rename Dialogue")),
#undef KIND
    };
    g_autofree char *name = g_strdup(symbol.name);
    TsDocument *home = name && symbol.path ? ts_workbench_find(workbench, symbol.path) : NULL;
    if (home && !ts_prepare_edit(widget, workbench, home)) {
        return;
    }
    Renaming *self =
        renaming_new(workbench, (TsSymbol){symbol.kind, home ? home->path : symbol.path, name});
    if (!self) {
        return;
    }
    const char *old = name ? name : ts_path_name(self->path);
    g_autofree char *shown = g_utf8_make_valid(
        old, (gssize)(strlen(old) - (name ? 0 : strlen(extension_of(self->path)))));
    TsDialog *dialog = ts_dialog_new(widget, &KINDS[self->kind], self);
    self->entry = ts_dialog_add_text(dialog, _("Name"), shown);
    if (!name && ts_disk_kind(self->path) == TS_FILE_FOLDER) {
        gtk_window_set_title(GTK_WINDOW(dialog), _("Rename Folder"));
    }
    show_with_list(dialog, self);
}

static void on_folder_chosen(GtkDropDown *list, GParamSpec *spec G_GNUC_UNUSED, GtkEditable *entry)
{
    guint chosen = gtk_drop_down_get_selected(list);
    GtkStringList *folders = GTK_STRING_LIST(gtk_drop_down_get_model(list));
    if (chosen != GTK_INVALID_LIST_POSITION) {
        gtk_editable_set_text(entry, chosen ? gtk_string_list_get_string(folders, chosen) : "");
    }
}

static int by_name(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static GtkWidget *folder_list_new(const Renaming *self, const char *current)
{
    TsStrings paths = {0};
    ts_files_list(ts_workbench_files(self->workbench), self->root, NULL, &paths);
    g_autoptr(GPtrArray) folders = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < paths.count; i++) {
        const char *inside = ts_path_inside(self->root, paths.items[i]);
        for (const char *slash = inside; slash && (slash = strchr(slash, '/')); slash++) {
            g_autofree char *folder = g_utf8_make_valid(inside, slash - inside);
            if (!g_ptr_array_find_with_equal_func(folders, folder, g_str_equal, NULL)) {
                g_ptr_array_add(folders, g_steal_pointer(&folder));
            }
        }
    }
    ts_strings_free(&paths);
    g_ptr_array_sort(folders, by_name);
    g_ptr_array_insert(folders, 0, g_strdup(_("The project’s own folder")));
    guint chosen = 0;
    GtkDropDown *list = GTK_DROP_DOWN(ts_drop_down_new());
    ts_string_list_update(GTK_STRING_LIST(gtk_drop_down_get_model(list)), folders);
    g_ptr_array_find_with_equal_func(folders, current, g_str_equal, &chosen);
    gtk_drop_down_set_selected(list, chosen);
    g_signal_connect(list, "notify::selected", G_CALLBACK(on_folder_chosen), self->entry);
    return GTK_WIDGET(list);
}

void ts_ask_to_move(GtkWidget *widget, TsWorkbench *workbench, const char *path, const char *folder)
{
    static const TsDialogKind KIND = {N_("Move"), N_("Move"), review, on_accepted, free_renaming};
    g_autofree char *root = g_strdup(ts_workbench_project(workbench)->folder);
    g_autofree char *suggested = folder ? ts_path_clean(folder) : ts_path_folder(path);
    const char *inside = root ? ts_path_inside(root, suggested) : NULL;
    if (!inside) {
        ts_toast(widget, _("Only the files of a project can be moved."));
        return;
    }
    Renaming *self = renaming_new(workbench, (TsSymbol){TS_SYMBOL_FILE, path});
    if (!self) {
        return;
    }
    self->root = g_steal_pointer(&root);
    g_autofree char *shown = g_utf8_make_valid(inside, -1);
    g_autofree char *name = ts_file_label(self->path);
    g_autofree char *title = g_strdup_printf(_("Move %s"), name);
    TsDialog *dialog = ts_dialog_new(widget, &KIND, self);
    gtk_window_set_title(GTK_WINDOW(dialog), title);
    self->entry = ts_dialog_add_text(dialog, _("Folder"), shown);
    ts_dialog_add(dialog, _("Existing Folders"), folder_list_new(self, shown));
    show_with_list(dialog, self);
}
