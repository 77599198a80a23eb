#include "base/path.h"
#include "editor/document/workbench_parts.h"

/* Lies in no project, wherever the editor was started. */
#define NO_PROJECT "/untitled.tmx"

G_DEFINE_FINAL_TYPE(TsWorkbench, ts_workbench, G_TYPE_OBJECT)

static guint changed_signal;

static void finalize(GObject *object)
{
    TsWorkbench *self = TS_WORKBENCH(object);
    g_ptr_array_unref(self->documents);
    g_hash_table_unref(self->tilesets);
    g_free(self->standard_folder);
    g_ptr_array_unref(self->overlaid);
    g_ptr_array_unref(self->listing);
    g_hash_table_unref(self->stock);
    g_hash_table_unref(self->prefabs);
    g_object_unref(self->messages);
    g_clear_pointer(&self->content, ts_content_unref);
    ts_assets_free(self->assets);
    ts_files_free(self->files);
    G_OBJECT_CLASS(ts_workbench_parent_class)->finalize(object);
}

static void ts_workbench_class_init(TsWorkbenchClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = ts_change_signal_new(klass);
}

static GHashTable *stock_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

static void ts_workbench_init(TsWorkbench *self)
{
    self->prefabs = g_hash_table_new(g_str_hash, g_str_equal);
    self->documents = g_ptr_array_new_with_free_func(g_object_unref);
    self->tilesets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    self->overlaid = g_ptr_array_new_with_free_func(g_free);
    self->listing = g_ptr_array_new_with_free_func(g_free);
    self->stock = stock_new();
    self->messages = g_list_store_new(ts_message_get_type());
}

void ts_workbench_pass_on(TsWorkbench *self, const TsChange *change)
{
    g_signal_emit(self, changed_signal, 0, change);
}

void ts_workbench_announce(TsWorkbench *self, TsChangeKind kind)
{
    ts_workbench_pass_on(self, &(TsChange){kind});
}

static void list_folder(const TsWorkbench *self, const char *folder, GPtrArray *listing)
{
    TsStrings paths = {0};
    ts_files_list(self->files, folder, NULL, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        g_ptr_array_add(listing, g_strdup(paths.items[i]));
    }
    ts_strings_free(&paths);
}

static GPtrArray *list_files(TsWorkbench *self)
{
    GPtrArray *listing = g_ptr_array_new_with_free_func(g_free);
    if (ts_workbench_project(self)->folder) {
        list_folder(self, ts_workbench_project(self)->folder, listing);
    }
    list_folder(self, TS_STANDARD_ROOT, listing);
    return listing;
}

static uint64_t state_in(GHashTable *stock, const char *path)
{
    const uint64_t *state = g_hash_table_lookup(stock, path);
    return state ? *state : 0;
}

static void put_in(GHashTable *stock, const char *path, uint64_t state)
{
    g_hash_table_insert(stock, g_strdup(path), g_memdup2(&state, sizeof state));
}

bool ts_workbench_has_in_stock(TsWorkbench *self, const TsDocument *document)
{
    return state_in(self->stock, document->path) == document->mark.state;
}

void ts_workbench_restock(TsWorkbench *self, const TsDocument *document)
{
    const char *folder = ts_workbench_project(self)->folder;
    if (folder && document->mark.state && ts_path_inside(folder, document->path)) {
        put_in(self->stock, document->path, document->mark.state);
    }
}

static void take_stock(TsWorkbench *self)
{
    g_autoptr(GHashTable) former = self->stock;
    bool is_alike = true;
    self->stock = stock_new();
    for (guint i = 0; i < self->listing->len; i++) {
        const char *path = self->listing->pdata[i];
        if (!ts_path_is_standard(path) && !ts_path_has_extension(path, ".run")) {
            uint64_t state = ts_file_mark(path).state;
            is_alike &= state == state_in(former, path);
            put_in(self->stock, path, state);
        }
    }
    self->disk_changes += !is_alike || g_hash_table_size(former) != g_hash_table_size(self->stock);
}

static bool read_project(TsWorkbench *self, const char *path, TsReport *report)
{
    /* Settings with faults must open, or they could not be put right. */
    TsProject *project = ts_project_open_anyway(self->files, path, report);
    if (!project || (project->path && !project->xml)) {
        ts_project_free(project);
        return false;
    }
    g_hash_table_remove_all(self->prefabs);
    g_clear_pointer(&self->content, ts_content_unref);
    self->content = ts_content_new(project, self->assets);
    for (size_t i = 0; i < project->prefabs.entries.count; i++) {
        char *name = project->prefabs.entries.items[i].key;
        const TsArchetype *archetype = ts_content_load_prefab(self->content, name, report);
        if (archetype) {
            g_hash_table_insert(self->prefabs, name,
                                self->content->archetypes.items[archetype->index]);
        }
    }
    g_ptr_array_unref(self->listing);
    self->listing = list_files(self);
    take_stock(self);
    ts_workbench_announce(self, TS_CHANGE_PROJECT);
    return true;
}

TsWorkbench *ts_workbench_new(const char *standard_folder, TsReport *report)
{
    g_autoptr(TsWorkbench) self = g_object_new(ts_workbench_get_type(), NULL);
    self->standard_folder = g_strdup(standard_folder);
    self->files = ts_files_new(standard_folder);
    self->assets = ts_assets_new(self->files);
    return read_project(self, NO_PROJECT, report) ? g_steal_pointer(&self) : NULL;
}

TsFiles *ts_workbench_files(TsWorkbench *self)
{
    return self->files;
}

TsAssets *ts_workbench_assets(TsWorkbench *self)
{
    return self->assets;
}

GListStore *ts_workbench_messages(TsWorkbench *self)
{
    return self->messages;
}

const TsProject *ts_workbench_project(TsWorkbench *self)
{
    return self->content->project;
}

TsContent *ts_workbench_content(TsWorkbench *self)
{
    return self->content;
}

const TsArchetype *ts_workbench_prefab(TsWorkbench *self, const char *name)
{
    return g_hash_table_lookup(self->prefabs, name);
}

char *ts_full_path(const char *path)
{
    return ts_path_is_standard(path) ? ts_path_clean(path) : ts_disk_absolute(path);
}

bool ts_workbench_open_project(TsWorkbench *self, const char *path)
{
    TsReport report = {0};
    g_autofree char *full = ts_full_path(path);
    bool opened = read_project(self, full, &report);
    ts_messages_replace(self->messages, TS_TOPIC_EDITS, &report, NULL);
    return opened;
}

void ts_workbench_overlay_unsaved(TsWorkbench *self)
{
    for (guint i = 0; i < self->overlaid->len; i++) {
        ts_files_drop_overlay(self->files, self->overlaid->pdata[i]);
    }
    g_ptr_array_set_size(self->overlaid, 0);
    for (guint i = 0; i < self->documents->len; i++) {
        TsDocument *document = self->documents->pdata[i];
        if (ts_document_feeds_prefabs(document) && ts_document_is_modified(document)) {
            TsBuffer text = {0};
            ts_document_write(document, document->path, &text);
            ts_files_overlay(self->files, document->path, text.data, text.size);
            g_ptr_array_add(self->overlaid, g_strdup(document->path));
            ts_buffer_free(&text);
        }
    }
}

void ts_workbench_refresh(TsWorkbench *self)
{
    const char *path = ts_workbench_project(self)->path;
    if (self->is_half_changed) {
        return;
    }
    self->is_behind = false;
    ts_workbench_overlay_unsaved(self);
    ts_workbench_open_project(self, path ? path : NO_PROJECT);
}

/* The next path that is not a run's, or NULL. */
static const char *next_beside_runs(const GPtrArray *listing, guint *next)
{
    while (*next < listing->len && ts_path_has_extension(listing->pdata[*next], ".run")) {
        ++*next;
    }
    return *next < listing->len ? listing->pdata[(*next)++] : NULL;
}

/* No game reads a run unasked, so a new test is not an edit that outdates the others. */
void ts_workbench_notice_new_files(TsWorkbench *self)
{
    g_autoptr(GPtrArray) former = self->listing;
    self->listing = list_files(self);
    const char *path = "";
    for (guint i = 0, j = 0; path;) {
        path = next_beside_runs(self->listing, &i);
        if (g_strcmp0(path, next_beside_runs(former, &j)) != 0) {
            ts_workbench_refresh(self);
            return;
        }
    }
}

static int by_origin_then_path(gconstpointer a, gconstpointer b)
{
    const char *first = *(const char *const *)a;
    const char *second = *(const char *const *)b;
    int order = ts_path_is_standard(first) - ts_path_is_standard(second);
    return order ? order : strcmp(first, second);
}

GPtrArray *ts_workbench_list(TsWorkbench *self, TsFileType type)
{
    GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < self->listing->len; i++) {
        if (ts_file_type(self->listing->pdata[i]) == type) {
            g_ptr_array_add(paths, g_strdup(self->listing->pdata[i]));
        }
    }
    for (guint i = 0; i < self->documents->len; i++) {
        const char *path = TS_DOCUMENT(self->documents->pdata[i])->path;
        if (ts_file_type(path) == type &&
            !g_ptr_array_find_with_equal_func(paths, path, g_str_equal, NULL)) {
            g_ptr_array_add(paths, g_strdup(path));
        }
    }
    g_ptr_array_sort(paths, by_origin_then_path);
    return paths;
}

TsDocument *ts_workbench_front(TsWorkbench *self)
{
    return self->front;
}

void ts_workbench_set_front(TsWorkbench *self, TsDocument *document)
{
    self->front = document;
    if (self->is_behind) {
        ts_workbench_refresh(self);
    }
    ts_workbench_announce(self, TS_CHANGE_FRONT);
}

void ts_workbench_set_runner(TsWorkbench *self, TsJobRunner runner, gpointer data)
{
    self->runner = runner;
    self->runner_data = data;
}

bool ts_workbench_run(TsWorkbench *self, TsJob *job)
{
    bool was_busy = self->busy;
    self->busy = true;
    bool finished = ts_job_hand_to(job, self->runner, self->runner_data);
    self->busy = was_busy;
    return finished;
}

bool ts_workbench_is_busy(TsWorkbench *self)
{
    return self->busy;
}
