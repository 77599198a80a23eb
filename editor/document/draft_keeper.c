/* Writing out a large map takes longer than a frame. So a forked process does it, from its frozen
 * copy of the editor's memory, while the designer goes on. */
#include <glib/gstdio.h>
#include <sys/wait.h>

#include "base/i18n.h"
#include "editor/document/drafts.h"

enum { MILLISECONDS_BETWEEN_ROUNDS = 2000, WRITER_SECONDS = 120 };

typedef struct Kept {
    TsDocument *document; /* NULL once it is closed */
    char *file;           /* NULL while there is no draft */
    bool stale;
} Kept;

struct _TsDraftKeeper {
    GObject parent;
    TsWorkbench *workbench;
    GArray *kept;
    char *folder; /* NULL until the first draft */
    int lock;
    guint last_number, timer;
    pid_t writer; /* or 0 */
    bool complained;
};

G_DEFINE_FINAL_TYPE(TsDraftKeeper, ts_draft_keeper, G_TYPE_OBJECT)

static Kept *kept_at(const TsDraftKeeper *self, guint index)
{
    return &g_array_index(self->kept, Kept, index);
}

static void mark_all_stale(TsDraftKeeper *self)
{
    for (guint i = 0; i < self->kept->len; i++) {
        kept_at(self, i)->stale = true;
    }
}

static void note_outcome(TsDraftKeeper *self, bool written)
{
    if (!written && !self->complained) {
        g_autofree char *place = g_filename_display_name(g_get_user_state_dir());
        g_autofree char *text = g_strdup_printf(
            _("Unsaved work cannot be kept in %s, and would be lost in a crash."), place);
        ts_messages_add(ts_workbench_messages(self->workbench), TS_MESSAGE_WARNING, text);
    }
    if (!written) {
        mark_all_stale(self);
    }
    self->complained = !written;
}

/* False while the writer is still at work. */
static bool collect_writer(TsDraftKeeper *self, bool waits)
{
    int status = 0;
    if (self->writer && waitpid(self->writer, &status, waits ? 0 : WNOHANG) != 0) {
        self->writer = 0;
        note_outcome(self, status == 0);
    }
    return !self->writer;
}

static bool needs_draft(const Kept *kept)
{
    return kept->document &&
           (ts_document_is_modified(kept->document) || ts_document_has_open_step(kept->document));
}

/* A writer that is under way could bring a draft back, so it is stopped. */
static void drop_needless_drafts(TsDraftKeeper *self)
{
    for (guint i = self->kept->len; i-- > 0;) {
        Kept *kept = kept_at(self, i);
        if (kept->file && !needs_draft(kept)) {
            if (self->writer) {
                kill(self->writer, SIGKILL);
                waitpid(self->writer, NULL, 0);
                self->writer = 0;
                mark_all_stale(self);
            }
            g_unlink(kept->file);
            g_clear_pointer(&kept->file, g_free);
        }
        if (!kept->document) {
            g_array_remove_index(self->kept, i);
        }
    }
}

static bool write_stale_drafts(const TsDraftKeeper *self)
{
    bool written = true;
    for (guint i = 0; i < self->kept->len; i++) {
        const Kept *kept = kept_at(self, i);
        if (kept->stale && kept->file) {
            written &= ts_draft_write(kept->file, kept->document,
                                      ts_workbench_project(self->workbench)->folder);
        }
    }
    return written;
}

/* Whether any draft is due. */
static bool name_drafts(TsDraftKeeper *self)
{
    bool due = false;
    for (guint i = 0; i < self->kept->len; i++) {
        Kept *kept = kept_at(self, i);
        if (!kept->stale || !needs_draft(kept)) {
            continue;
        }
        if (!self->folder && !(self->folder = ts_draft_folder_new(&self->lock))) {
            note_outcome(self, false);
            return false;
        }
        if (!kept->file) {
            kept->file = g_strdup_printf("%s/%u.draft", self->folder, ++self->last_number);
        }
        due = true;
    }
    return due;
}

static void start_round(TsDraftKeeper *self)
{
    drop_needless_drafts(self);
    if (!name_drafts(self)) {
        return;
    }
    pid_t writer = fork();
    if (writer == 0) {
        close(self->lock);
        alarm(WRITER_SECONDS);
        _exit(!write_stale_drafts(self));
    }
    bool written = writer > 0 || write_stale_drafts(self);
    for (guint i = 0; i < self->kept->len; i++) {
        kept_at(self, i)->stale = false;
    }
    self->writer = MAX(writer, 0);
    if (writer < 0) {
        note_outcome(self, written);
    }
}

static gboolean on_timer(gpointer keeper)
{
    TsDraftKeeper *self = keeper;
    if (collect_writer(self, false) && !ts_workbench_is_busy(self->workbench)) {
        start_round(self);
    }
    return G_SOURCE_CONTINUE;
}

void ts_draft_keeper_flush(TsDraftKeeper *self)
{
    collect_writer(self, true);
    start_round(self);
    collect_writer(self, true);
}

static void follow_workbench(gpointer keeper, const TsChange *change)
{
    TsDraftKeeper *self = keeper;
    if (change->kind == TS_CHANGE_OPENED) {
        g_array_append_val(self->kept, ((Kept){change->document}));
    }
    bool is_edit = change->kind != TS_CHANGE_SELECTION && change->kind != TS_CHANGE_TOOL;
    for (guint i = 0; is_edit && change->document && i < self->kept->len; i++) {
        Kept *kept = kept_at(self, i);
        if (kept->document == change->document) {
            kept->stale = true;
            kept->document = change->kind == TS_CHANGE_CLOSED ? NULL : kept->document;
        }
    }
    if (change->kind == TS_CHANGE_CLOSED || change->kind == TS_CHANGE_FILE) {
        drop_needless_drafts(self);
    }
}

static void finalize(GObject *object)
{
    TsDraftKeeper *self = TS_DRAFT_KEEPER(object);
    g_source_remove(self->timer);
    for (guint i = 0; i < self->kept->len; i++) {
        kept_at(self, i)->document = NULL;
    }
    drop_needless_drafts(self);
    if (self->folder) {
        ts_draft_folder_release(self->folder, self->lock);
    }
    g_array_unref(self->kept);
    g_free(self->folder);
    G_OBJECT_CLASS(ts_draft_keeper_parent_class)->finalize(object);
}

static void ts_draft_keeper_class_init(TsDraftKeeperClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_draft_keeper_init(TsDraftKeeper *self)
{
    self->kept = g_array_new(FALSE, FALSE, sizeof(Kept));
    self->timer = g_timeout_add(MILLISECONDS_BETWEEN_ROUNDS, on_timer, self);
}

TsDraftKeeper *ts_draft_keeper_new(TsWorkbench *workbench)
{
    TsDraftKeeper *self = g_object_new(ts_draft_keeper_get_type(), NULL);
    self->workbench = workbench;
    ts_workbench_follow_all(workbench, follow_workbench, self);
    return self;
}
