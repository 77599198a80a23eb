#include "editor/document/background.h"

#include "asset/assets.h"
#include "editor/document/workbench_parts.h"

static gboolean come_back(gpointer background)
{
    TsBackground *self = background;
    if (!self->job.cancelled) {
        self->finish(self);
    }
    if (self->clear) {
        self->clear(self);
    }
    ts_assets_free(self->assets);
    ts_files_free(self->files);
    g_free(self);
    return G_SOURCE_REMOVE;
}

static gpointer work(gpointer background)
{
    TsBackground *self = background;
    self->job.work(&self->job);
    self->job.done = true;
    g_idle_add(come_back, self);
    return NULL;
}

void ts_background_start(TsBackground *self, TsWorkbench *workbench)
{
    self->files = ts_files_new(workbench->standard_folder);
    self->assets = ts_assets_new(self->files);
    for (guint i = 0; i < workbench->documents->len; i++) {
        TsDocument *document = workbench->documents->pdata[i];
        if (ts_document_is_modified(document) || ts_document_has_open_step(document)) {
            TsBuffer text = {0};
            ts_document_write(document, document->path, &text);
            ts_files_overlay(self->files, document->path, text.data, text.size);
            ts_buffer_free(&text);
        }
    }
    g_thread_unref(g_thread_new("background", work, self));
}

void ts_background_cancel(gpointer work)
{
    ((TsJob *)work)->cancelled = true;
}

G_DECLARE_FINAL_TYPE(TsEditWait, ts_edit_wait, TS, EDIT_WAIT, GObject)

struct _TsEditWait {
    GObject parent;
    TsWorkbench *workbench; /* weak */
    guint milliseconds, timer, disk_changes;
    void (*handler)(gpointer follower);
    gpointer follower;
};

G_DEFINE_FINAL_TYPE(TsEditWait, ts_edit_wait, G_TYPE_OBJECT)

static gboolean on_rest(gpointer wait)
{
    TsEditWait *self = wait;
    if (self->workbench && ts_workbench_is_busy(self->workbench)) {
        return G_SOURCE_CONTINUE;
    }
    self->timer = 0;
    if (self->workbench) {
        self->handler(self->follower);
    }
    return G_SOURCE_REMOVE;
}

static bool is_edit(const TsChange *change)
{
    switch (change->kind) {
    case TS_CHANGE_OPENED:
        return change->former || ts_document_is_modified(change->document);
    case TS_CHANGE_FILE:
    case TS_CHANGE_CLOSED:
        return ts_document_is_modified(change->document);
    case TS_CHANGE_TILESETS: /* a map also says so when it takes the same tileset from a tab */
        return !TS_IS_MAP_DOCUMENT(change->document);
    default:
        return change->kind <= TS_CHANGE_ELEMENTS || change->kind == TS_CHANGE_HISTORY;
    }
}

/* The project is also read again after a save, which changes nothing that a game would see. */
static void follow_workbench(TsEditWait *self, const TsChange *change)
{
    if (is_edit(change) || self->disk_changes != self->workbench->disk_changes) {
        self->disk_changes = self->workbench->disk_changes;
        g_clear_handle_id(&self->timer, g_source_remove);
        self->timer = g_timeout_add(self->milliseconds, on_rest, self);
    }
}

static void finalize(GObject *object)
{
    TsEditWait *self = TS_EDIT_WAIT(object);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_clear_weak_pointer(&self->workbench);
    G_OBJECT_CLASS(ts_edit_wait_parent_class)->finalize(object);
}

static void ts_edit_wait_class_init(TsEditWaitClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_edit_wait_init(TsEditWait *self G_GNUC_UNUSED)
{
}

static void end_wait(gpointer wait, GObject *follower G_GNUC_UNUSED)
{
    g_object_unref(wait);
}

void ts_follow_edits(TsWorkbench *workbench, guint milliseconds, void (*handler)(gpointer follower),
                     gpointer follower)
{
    TsEditWait *self = g_object_new(ts_edit_wait_get_type(), NULL);
    g_set_weak_pointer(&self->workbench, workbench);
    self->milliseconds = milliseconds;
    self->disk_changes = workbench->disk_changes;
    self->handler = handler;
    self->follower = follower;
    ts_follow(workbench, follow_workbench, self);
    g_object_weak_ref(follower, end_wait, self);
}
