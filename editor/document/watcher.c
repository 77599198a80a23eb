#include "editor/document/watcher.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/workbench_parts.h"
#include "map/references.h"

/* Looking works on network drives too, and however a program goes about replacing a file. */
enum { MILLISECONDS_BETWEEN_LOOKS = 400 };

/* The states of a file: the one that was dealt with, and the one that the last look saw. */
typedef struct Watched {
    uint64_t settled, seen;
} Watched;

struct _TsWatcher {
    GObject parent;
    TsWorkbench *workbench;
    GHashTable *files; /* path to Watched */
    guint timer;
    bool (*is_held)(gpointer data);
    gpointer held_data;
};

G_DEFINE_FINAL_TYPE(TsWatcher, ts_watcher, G_TYPE_OBJECT)

static void watch(TsWatcher *self, const char *path, const TsFileMark *mark)
{
    if (!ts_path_is_standard(path) && (mark || !g_hash_table_contains(self->files, path))) {
        uint64_t state = mark ? mark->state : ts_file_mark(path).state;
        g_hash_table_insert(self->files, g_strdup(path),
                            g_memdup2(&(Watched){state, state}, sizeof(Watched)));
    }
}

/* A file stays on the list, because its picture stays among the assets. */
static void watch_references(TsWatcher *self, TsDocument *document)
{
    const TsTiledFile *file = ts_document_tiled_file(document);
    TsStrings paths = {0};
    if (file) {
        ts_tiled_list_references(file, &paths);
    }
    for (size_t i = 0; i < paths.count; i++) {
        watch(self, paths.items[i], NULL);
    }
    ts_strings_free(&paths);
}

static bool is_compiled(TsFileType type)
{
    return type == TS_FILE_TYPE_PREFAB || type == TS_FILE_TYPE_BRAIN ||
           type == TS_FILE_TYPE_SCRIPT || type == TS_FILE_TYPE_PROJECT;
}

/* They have just been read, so a change that is still waiting to count is dealt with. */
static void watch_project(TsWatcher *self)
{
    const GPtrArray *listing = self->workbench->listing;
    for (guint i = 0; i < listing->len; i++) {
        const char *path = listing->pdata[i];
        if (is_compiled(ts_file_type(path)) && !ts_workbench_find(self->workbench, path)) {
            g_hash_table_remove(self->files, path);
            watch(self, path, NULL);
        }
    }
}

static void warn(TsWatcher *self, const char *path, const char *cause)
{
    TsReport report = {0};
    ts_warn(&report, path, 0, "%s", cause);
    ts_messages_take_until_saved(ts_workbench_messages(self->workbench), &report, path);
}

static void reload(TsWatcher *self, TsDocument *document)
{
    g_autofree char *name = g_filename_display_name(ts_path_name(document->path));
    g_autofree char *note = g_strdup_printf(_("%s was read again."), name);
    if (ts_workbench_reload(self->workbench, document)) {
        ts_messages_add(ts_workbench_messages(self->workbench), TS_MESSAGE_NOTE, note);
    }
}

static void follow_own_file(TsWatcher *self, TsDocument *document)
{
    if (!ts_file_mark(document->path).state) {
        if (document->on_disk) {
            warn(self, document->path, _("the file is gone; save to make it again"));
            ts_document_mark_unsaved(document);
        }
    } else if (ts_file_has_changed(document->path, &document->mark)) {
        if (ts_document_is_modified(document)) {
            ts_document_announce(document, TS_CHANGE_CONFLICT);
        } else {
            reload(self, document);
        }
    }
}

static bool refers_to(TsDocument *document, const char *path)
{
    TsStrings paths = {0};
    bool found = false;
    ts_tiled_list_references(ts_document_tiled_file(document), &paths);
    for (size_t i = 0; i < paths.count; i++) {
        found |= g_str_equal(paths.items[i], path);
    }
    ts_strings_free(&paths);
    return found;
}

/* Objects take over parts of a template as they are read, so the whole map has to be. */
static void follow_template(TsWatcher *self, const char *path)
{
    const GPtrArray *documents = ts_workbench_documents(self->workbench);
    for (guint i = 0; i < documents->len; i++) {
        TsDocument *document = documents->pdata[i];
        if (!TS_IS_MAP_DOCUMENT(document) || !refers_to(document, path)) {
            continue;
        }
        if (ts_document_is_modified(document)) {
            warn(self, path,
                 _("the file has changed; maps with unsaved edits show it once they are reloaded"));
        } else {
            reload(self, document);
        }
    }
}

/* A file that is gone because it was renamed is no loss. */
static bool is_missed(TsWatcher *self, const char *path)
{
    const GPtrArray *documents = ts_workbench_documents(self->workbench);
    bool found = false;
    for (guint i = 0; !found && i < documents->len; i++) {
        found = ts_document_tiled_file(documents->pdata[i]) && refers_to(documents->pdata[i], path);
    }
    return found;
}

/* Whether the project must be read again. */
static bool follow_file(TsWatcher *self, const char *path)
{
    TsDocument *document = ts_workbench_find(self->workbench, path);
    TsFileType type = ts_file_type(path);
    if (document) {
        follow_own_file(self, document);
    } else if (!ts_file_mark(path).state && !is_missed(self, path)) {
        ts_workbench_notice_new_files(self->workbench);
    } else if (type == TS_FILE_TYPE_IMAGE) {
        ts_workbench_reload_image(self->workbench, path);
    } else if (type == TS_FILE_TYPE_TILESET) {
        ts_workbench_reread_tileset(self->workbench, path);
        return true;
    } else if (is_compiled(type)) {
        return true;
    } else {
        follow_template(self, path);
    }
    return false;
}

void ts_watcher_hold_while(TsWatcher *self, bool (*is_held)(gpointer data), gpointer data)
{
    self->is_held = is_held;
    self->held_data = data;
}

void ts_watcher_look(TsWatcher *self)
{
    const GPtrArray *documents = ts_workbench_documents(self->workbench);
    bool is_held =
        ts_workbench_is_busy(self->workbench) || (self->is_held && self->is_held(self->held_data));
    for (guint i = 0; i < documents->len; i++) {
        is_held |= ts_document_has_open_step(documents->pdata[i]);
    }
    if (is_held) {
        return;
    }
    g_autoptr(GPtrArray) changed = g_ptr_array_new_with_free_func(g_free);
    GHashTableIter walk;
    gpointer path = NULL;
    gpointer value = NULL;
    for (g_hash_table_iter_init(&walk, self->files);
         g_hash_table_iter_next(&walk, &path, &value);) {
        Watched *watched = value;
        uint64_t state = ts_file_mark(path).state;
        if (state == watched->seen && state != watched->settled) {
            watched->settled = state;
            g_ptr_array_add(changed, g_strdup(path));
        }
        watched->seen = state;
    }
    bool is_behind = false;
    for (guint i = 0; i < changed->len; i++) {
        is_behind |= follow_file(self, changed->pdata[i]);
    }
    if (is_behind) {
        ts_workbench_refresh(self->workbench);
    }
}

static gboolean on_timer(gpointer watcher)
{
    ts_watcher_look(watcher);
    return G_SOURCE_CONTINUE;
}

static void follow_workbench(gpointer watcher, const TsChange *change)
{
    TsWatcher *self = watcher;
    if (change->kind == TS_CHANGE_OPENED || change->kind == TS_CHANGE_FILE) {
        watch(self, change->document->path, &change->document->mark);
        watch_references(self, change->document);
    } else if (change->kind == TS_CHANGE_TILESETS || change->kind == TS_CHANGE_LAYERS) {
        /* An image that changed before the next look would otherwise count as the one shown. */
        watch_references(self, change->document);
    } else if (change->kind == TS_CHANGE_PROJECT) {
        watch_project(self);
    }
}

static void finalize(GObject *object)
{
    g_source_remove(TS_WATCHER(object)->timer);
    g_hash_table_unref(TS_WATCHER(object)->files);
    G_OBJECT_CLASS(ts_watcher_parent_class)->finalize(object);
}

static void ts_watcher_class_init(TsWatcherClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_watcher_init(TsWatcher *self)
{
    self->files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    self->timer = g_timeout_add(MILLISECONDS_BETWEEN_LOOKS, on_timer, self);
}

TsWatcher *ts_watcher_new(TsWorkbench *workbench)
{
    TsWatcher *self = g_object_new(ts_watcher_get_type(), NULL);
    self->workbench = workbench;
    watch_project(self);
    ts_workbench_follow_all(workbench, follow_workbench, self);
    return self;
}
