/* Opens, saves and closes documents. */
#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/script_document.h"
#include "editor/document/standard_tilesets.h"
#include "editor/document/workbench_parts.h"
#include "map/references.h"

/* A smaller file is read in an instant, whatever it holds. */
enum { LARGE_FILE_BYTES = 1 << 17 };

typedef struct Reading {
    TsJob job;
    char *path;
    TsFiles *files;
    TsAssets *assets;
    TsReport report;
    TsDocument *document;
} Reading;

typedef struct Storing {
    TsJob job;
    TsDocument *document;
    const char *path;
    TsReport *report;
    bool stored;
    TsFileMark mark;
} Storing;

const GPtrArray *ts_workbench_documents(TsWorkbench *self)
{
    return self->documents;
}

void ts_workbench_follow_all(TsWorkbench *self, void (*handler)(gpointer, const TsChange *),
                             gpointer follower)
{
    ts_follow(self, handler, follower);
    for (guint i = 0; i < self->documents->len; i++) {
        handler(follower, &(TsChange){TS_CHANGE_OPENED, self->documents->pdata[i]});
    }
}

TsDocument *ts_workbench_find(TsWorkbench *self, const char *path)
{
    g_autofree char *full = ts_full_path(path);
    for (guint i = 0; i < self->documents->len; i++) {
        if (ts_equal(TS_DOCUMENT(self->documents->pdata[i])->path, full)) {
            return self->documents->pdata[i];
        }
    }
    return NULL;
}

bool ts_document_feeds_prefabs(TsDocument *document)
{
    return TS_IS_DESIGN_DOCUMENT(document) || TS_IS_TILESET_DOCUMENT(document) ||
           TS_IS_SCRIPT_DOCUMENT(document);
}

static void follow_document(TsWorkbench *self, const TsChange *change)
{
    ts_workbench_share_tilesets(self, change);
    if (change->kind == TS_CHANGE_HISTORY && TS_IS_SCRIPT_DOCUMENT(change->document) &&
        change->document == self->front) {
        /* Compiling at each letter would fill the messages with the faults of half-typed lines. */
        ts_workbench_overlay_unsaved(self);
        self->is_behind = true;
    } else if (change->kind == TS_CHANGE_FILE ||
               (change->kind == TS_CHANGE_HISTORY && ts_document_feeds_prefabs(change->document))) {
        ts_workbench_refresh(self);
    }
    ts_workbench_pass_on(self, change);
}

static bool run_job(TsJob *job, gpointer workbench)
{
    return ts_workbench_run(workbench, job);
}

static void add_at(TsWorkbench *self, TsDocument *document, guint index, TsDocument *former)
{
    g_ptr_array_insert(self->documents, (gint)index, document);
    ts_document_set_runner(document, run_job, self);
    /* Last, so that whatever follows from a change is in place before the project is read again. */
    g_signal_connect_object(document, "changed", G_CALLBACK(follow_document), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_emit_by_name(document, "changed",
                          &(TsChange){TS_CHANGE_OPENED, document, .former = former});
}

void ts_workbench_add(TsWorkbench *self, TsDocument *document)
{
    add_at(self, document, self->documents->len, NULL);
}

void ts_workbench_replace(TsWorkbench *self, TsDocument *former, TsDocument *document)
{
    guint index = 0;
    g_ptr_array_find(self->documents, former, &index);
    add_at(self, document, index, former);
    ts_workbench_close(self, former);
    if (ts_document_feeds_prefabs(document)) {
        ts_workbench_refresh(self);
    }
}

static void read_apart(TsJob *job)
{
    Reading *reading = (Reading *)job;
    reading->document = ts_document_read(reading->assets, reading->path, &reading->report);
}

static void free_reading(TsJob *job)
{
    Reading *reading = (Reading *)job;
    g_clear_object(&reading->document);
    ts_assets_free(reading->assets);
    ts_files_free(reading->files);
    ts_report_free(&reading->report);
    g_free(reading->path);
    g_free(reading);
}

static TsDocument *read_large(TsWorkbench *self, const char *path, TsReport *report)
{
    g_autofree char *name = g_filename_display_name(ts_path_name(path));
    g_autofree char *title = g_strdup_printf(_("Opening %s"), name);
    Reading *reading = g_new0(Reading, 1);
    reading->job = (TsJob){title, read_apart, true, free_reading};
    reading->path = g_strdup(path);
    reading->files = ts_files_new(self->standard_folder);
    reading->assets = ts_assets_new(reading->files);
    if (!ts_workbench_run(self, &reading->job)) {
        ts_messages_add(self->messages, TS_MESSAGE_NOTE, _("Opening was cancelled."));
        return NULL;
    }
    TsDocument *document = g_steal_pointer(&reading->document);
    if (document && ts_document_tiled_file(document)) {
        ts_tiled_refresh_pictures(ts_document_tiled_file(document), self->assets, NULL);
    }
    ts_report_merge(report, &reading->report, TS_ERROR);
    free_reading(&reading->job);
    return document;
}

TsDocument *ts_workbench_read(TsWorkbench *self, const char *path)
{
    TsReport report = {0};
    g_autofree char *full = ts_full_path(path);
    ts_files_drop_overlay(self->files, full);
    TsDocument *document = ts_file_mark(full).size < LARGE_FILE_BYTES
                               ? ts_document_read(self->assets, full, &report)
                               : read_large(self, full, &report);
    ts_messages_take(self->messages, &report);
    return document;
}

TsDocument *ts_workbench_open(TsWorkbench *self, const char *path)
{
    TsDocument *document = ts_workbench_find(self, path);
    if (!document && (document = ts_workbench_read(self, path))) {
        ts_workbench_add(self, document);
    }
    return document;
}

bool ts_workbench_reload(TsWorkbench *self, TsDocument *document)
{
    TsDocument *fresh = ts_workbench_read(self, document->path);
    if (fresh) {
        ts_messages_withdraw(self->messages, document->path);
        ts_workbench_restock(self, fresh);
        ts_workbench_replace(self, document, fresh);
    } else {
        document->mark = ts_file_mark_with_digest(document->path);
        ts_document_mark_unsaved(document);
    }
    return fresh != NULL;
}

void ts_workbench_close(TsWorkbench *self, TsDocument *document)
{
    guint index = 0;
    if (!g_ptr_array_find(self->documents, document, &index)) {
        return;
    }
    g_ptr_array_steal_index(self->documents, index);
    self->front = self->front == document ? NULL : self->front;
    ts_document_announce(document, TS_CHANGE_CLOSED);
    g_signal_handlers_disconnect_by_data(document, self);
    ts_document_set_runner(document, NULL, NULL);
    if (ts_document_feeds_prefabs(document) && ts_document_is_modified(document)) {
        ts_workbench_refresh(self);
    }
    g_object_unref(document);
}

static void store(TsJob *job)
{
    Storing *storing = (Storing *)job;
    const TsTiledFile *file = ts_document_tiled_file(storing->document);
    storing->stored =
        file ? ts_tiled_save_unless(file, storing->path, &job->cancelled, storing->report)
             : ts_document_store(storing->document, storing->path, storing->report);
    storing->mark = ts_file_mark_with_digest(storing->path);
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
    Storing storing = {{_("Saving"), store, true}, document, path, report};
    ts_workbench_run(self, &storing.job);
    document->mark = storing.stored ? storing.mark : document->mark;
    return storing.stored;
}

bool ts_workbench_save(TsWorkbench *self, TsDocument *document, const char *path)
{
    TsReport report = {0};
    g_autofree char *full = ts_disk_absolute(path);
    bool is_in_place = ts_equal(full, document->path);
    bool is_known = is_in_place && ts_workbench_has_in_stock(self, document);
    bool saved = write_document(self, document, full, &report);
    if (!saved) {
        ts_messages_take_until_saved(self->messages, &report, document->path);
        return false;
    }
    ts_messages_withdraw(self->messages, document->path);
    ts_messages_take(self->messages, &report);
    if (is_known) {
        ts_workbench_restock(self, document);
    }
    self->disk_changes += !is_in_place;
    ts_document_set_file(document, full, true);
    return true;
}
