#include "editor/document/workbench.h"

#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/standard_tilesets.h"
#include "editor/document/tileset_document.h"

/* Lies in no project, wherever the editor was started. */
#define NO_PROJECT "/untitled.tmx"

struct _TsWorkbench {
    GObject parent;
    TsFiles *files;
    TsAssets *assets;
    TsContent *content;
    GHashTable *prefabs; /* name to TsArchetype, of those that compiled */
    GPtrArray *documents;
    GPtrArray *overlaid; /* the paths that unsaved documents hide */
    GPtrArray *listing;  /* every file of the project, then every standard one */
    GListStore *messages;
};

G_DEFINE_FINAL_TYPE(TsWorkbench, ts_workbench, G_TYPE_OBJECT)

static guint changed_signal;

TsFileType ts_file_type(const char *path)
{
    static const struct {
        const char *extension;
        TsFileType type;
    } TYPES[] = {
        {".tmx", TS_FILE_TYPE_MAP},
        {".tmj", TS_FILE_TYPE_MAP},
        {TS_PREFAB_EXTENSION, TS_FILE_TYPE_PREFAB},
        {TS_BRAIN_EXTENSION, TS_FILE_TYPE_BRAIN},
        {".tsx", TS_FILE_TYPE_TILESET},
        {".tsj", TS_FILE_TYPE_TILESET},
        {".wav", TS_FILE_TYPE_SOUND},
        {".ogg", TS_FILE_TYPE_SOUND},
    };
    for (size_t i = 0; i < TS_COUNT(TYPES); i++) {
        if (ts_path_has_extension(path, TYPES[i].extension)) {
            return TYPES[i].type;
        }
    }
    return TS_FILE_TYPE_OTHER;
}

static void finalize(GObject *object)
{
    TsWorkbench *self = TS_WORKBENCH(object);
    g_ptr_array_unref(self->documents);
    g_ptr_array_unref(self->overlaid);
    g_ptr_array_unref(self->listing);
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

static void ts_workbench_init(TsWorkbench *self)
{
    self->prefabs = g_hash_table_new(g_str_hash, g_str_equal);
    self->documents = g_ptr_array_new_with_free_func(g_object_unref);
    self->overlaid = g_ptr_array_new_with_free_func(g_free);
    self->listing = g_ptr_array_new_with_free_func(g_free);
    self->messages = g_list_store_new(ts_message_get_type());
}

void ts_workbench_announce(TsWorkbench *self, TsChangeKind kind)
{
    g_signal_emit(self, changed_signal, 0, &(TsChange){kind});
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

static bool read_project(TsWorkbench *self, const char *path, TsReport *report)
{
    TsProject *project = ts_project_open(self->files, path, report);
    if (!project) {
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
    ts_workbench_announce(self, TS_CHANGE_PROJECT);
    return true;
}

TsWorkbench *ts_workbench_new(const char *standard_folder, TsReport *report)
{
    g_autoptr(TsWorkbench) self = g_object_new(ts_workbench_get_type(), NULL);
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

const TsContent *ts_workbench_content(TsWorkbench *self)
{
    return self->content;
}

const TsArchetype *ts_workbench_prefab(TsWorkbench *self, const char *name)
{
    return g_hash_table_lookup(self->prefabs, name);
}

static char *full_path(const char *path)
{
    return ts_path_is_standard(path) ? ts_path_clean(path) : ts_disk_absolute(path);
}

bool ts_workbench_open_project(TsWorkbench *self, const char *path)
{
    TsReport report = {0};
    g_autofree char *full = full_path(path);
    bool opened = read_project(self, full, &report);
    ts_messages_take(self->messages, &report);
    return opened;
}

static void overlay_unsaved_designs(TsWorkbench *self)
{
    for (guint i = 0; i < self->overlaid->len; i++) {
        ts_files_drop_overlay(self->files, self->overlaid->pdata[i]);
    }
    g_ptr_array_set_size(self->overlaid, 0);
    for (guint i = 0; i < self->documents->len; i++) {
        TsDocument *document = self->documents->pdata[i];
        if (TS_IS_DESIGN_DOCUMENT(document) && ts_document_is_modified(document)) {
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
    overlay_unsaved_designs(self);
    ts_workbench_open_project(self, path ? path : NO_PROJECT);
}

void ts_workbench_notice_new_files(TsWorkbench *self)
{
    g_autoptr(GPtrArray) now = list_files(self);
    bool same = now->len == self->listing->len;
    for (guint i = 0; same && i < now->len; i++) {
        same = g_str_equal(now->pdata[i], self->listing->pdata[i]);
    }
    if (!same) {
        ts_workbench_refresh(self);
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

const GPtrArray *ts_workbench_documents(TsWorkbench *self)
{
    return self->documents;
}

TsDocument *ts_workbench_find(TsWorkbench *self, const char *path)
{
    g_autofree char *full = full_path(path);
    for (guint i = 0; i < self->documents->len; i++) {
        if (ts_equal(TS_DOCUMENT(self->documents->pdata[i])->path, full)) {
            return self->documents->pdata[i];
        }
    }
    return NULL;
}

static void follow_document(TsWorkbench *self, const TsChange *change)
{
    if (change->kind == TS_CHANGE_FILE ||
        (change->kind == TS_CHANGE_HISTORY && TS_IS_DESIGN_DOCUMENT(change->document))) {
        ts_workbench_refresh(self);
    }
    g_signal_emit(self, changed_signal, 0, change);
}

void ts_workbench_add(TsWorkbench *self, TsDocument *document)
{
    g_ptr_array_add(self->documents, document);
    /* Last, so that whatever follows from a change is in place before the project is read again. */
    g_signal_connect_object(document, "changed", G_CALLBACK(follow_document), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    ts_document_announce(document, TS_CHANGE_OPENED);
}

static TsDocument *read_document(TsWorkbench *self, const char *path, TsReport *report)
{
    TsFileType type = ts_file_type(path);
    if (type == TS_FILE_TYPE_PREFAB || type == TS_FILE_TYPE_BRAIN) {
        TsDesignKind kind = type == TS_FILE_TYPE_PREFAB ? TS_DESIGN_PREFAB : TS_DESIGN_BRAIN;
        TsXml *xml = ts_design_load(self->files, path, kind, report);
        return xml ? TS_DOCUMENT(ts_design_document_new(xml, kind)) : NULL;
    }
    if (type == TS_FILE_TYPE_TILESET) {
        TsTileset *tileset = ts_tileset_load(self->assets, path, report);
        return tileset ? TS_DOCUMENT(ts_tileset_document_new(tileset)) : NULL;
    }
    TsMap *map = ts_map_load(self->assets, path, report);
    return map ? TS_DOCUMENT(ts_map_document_new(map, true)) : NULL;
}

TsDocument *ts_workbench_open(TsWorkbench *self, const char *path)
{
    TsDocument *document = ts_workbench_find(self, path);
    if (document) {
        return document;
    }
    TsReport report = {0};
    g_autofree char *full = full_path(path);
    document = read_document(self, full, &report);
    ts_messages_take(self->messages, &report);
    if (document) {
        ts_workbench_add(self, document);
    }
    return document;
}

void ts_workbench_close(TsWorkbench *self, TsDocument *document)
{
    guint index = 0;
    if (!g_ptr_array_find(self->documents, document, &index)) {
        return;
    }
    g_ptr_array_steal_index(self->documents, index);
    ts_document_announce(document, TS_CHANGE_CLOSED);
    g_signal_handlers_disconnect_by_data(document, self);
    if (TS_IS_DESIGN_DOCUMENT(document) && ts_document_is_modified(document)) {
        ts_workbench_refresh(self);
    }
    g_object_unref(document);
}

static bool write_document(TsWorkbench *self, TsDocument *document, const char *path,
                           TsReport *report)
{
    TsDocument *other = ts_workbench_find(self, path);
    if (other && other != document) {
        return ts_fail(report, path, 0, _("this file is open in another tab; close that first"));
    }
    g_autofree char *folder = ts_path_folder(path);
    if (!ts_disk_make_folder(folder, report) ||
        (TS_IS_MAP_DOCUMENT(document) &&
         !ts_standard_tilesets_copy(ts_map_document_map(TS_MAP_DOCUMENT(document)), path,
                                    report))) {
        return false;
    }
    TsBuffer content = {0};
    ts_document_write(document, path, &content);
    bool written = ts_disk_write_buffer(path, &content, report);
    ts_buffer_free(&content);
    return written;
}

bool ts_workbench_save(TsWorkbench *self, TsDocument *document, const char *path)
{
    TsReport report = {0};
    g_autofree char *full = ts_disk_absolute(path);
    bool saved = write_document(self, document, full, &report);
    ts_messages_take(self->messages, &report);
    if (saved) {
        ts_document_set_file(document, full, true);
    }
    return saved;
}
