#include "editor/document/document.h"

typedef struct Step {
    const char *label;
    guint revision;
    GPtrArray *commands;
} Step;

typedef struct TsHistory {
    GPtrArray *steps;
    guint done; /* how many of the steps are in effect */
    Step *open;
    int nesting;
    guint last_revision, saved_revision;
} TsHistory;

G_DEFINE_ABSTRACT_TYPE(TsDocument, ts_document, G_TYPE_OBJECT)

static guint changed_signal;

static void free_command(gpointer data)
{
    TsEditCommand *command = data;
    if (command->clear) {
        command->clear(command);
    }
    g_free(command);
}

static void free_step(gpointer data)
{
    Step *step = data;
    g_ptr_array_unref(step->commands);
    g_free(step);
}

static void finalize(GObject *object)
{
    TsDocument *self = TS_DOCUMENT(object);
    g_clear_pointer(&self->history->open, free_step);
    g_ptr_array_unref(self->history->steps);
    g_free(self->history);
    g_free(self->path);
    G_OBJECT_CLASS(ts_document_parent_class)->finalize(object);
}

static void ts_document_class_init(TsDocumentClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    changed_signal = ts_change_signal_new(klass);
}

static void ts_document_init(TsDocument *self)
{
    self->history = g_new0(TsHistory, 1);
    self->history->steps = g_ptr_array_new_with_free_func(free_step);
}

void ts_document_announce_area(TsDocument *self, TsChangeKind kind, TsBox area)
{
    g_signal_emit(self, changed_signal, 0, &(TsChange){kind, self, area});
}

void ts_document_announce(TsDocument *self, TsChangeKind kind)
{
    ts_document_announce_area(self, kind, (TsBox){0});
}

void ts_document_begin(TsDocument *self, const char *label)
{
    TsHistory *history = self->history;
    if (history->nesting++ == 0) {
        history->open = g_new0(Step, 1);
        history->open->label = label;
        history->open->commands = g_ptr_array_new_with_free_func(free_command);
    }
}

void ts_document_commit(TsDocument *self)
{
    TsHistory *history = self->history;
    g_assert(history->nesting > 0);
    if (--history->nesting > 0) {
        return;
    }
    Step *step = g_steal_pointer(&history->open);
    if (step->commands->len == 0) {
        free_step(step);
        return;
    }
    step->revision = ++history->last_revision;
    g_ptr_array_set_size(history->steps, (gint)history->done++);
    g_ptr_array_add(history->steps, step);
    ts_document_announce(self, TS_CHANGE_HISTORY);
}

void ts_document_apply(TsDocument *self, TsEditCommand *command)
{
    g_assert(self->history->open);
    g_ptr_array_add(self->history->open->commands, command);
    command->swap(command, self);
}

static void swap_step(TsDocument *self, const Step *step, bool backwards)
{
    guint count = step->commands->len;
    for (guint i = 0; i < count; i++) {
        TsEditCommand *command = step->commands->pdata[backwards ? count - 1 - i : i];
        command->swap(command, self);
    }
}

void ts_document_rewind(TsDocument *self)
{
    g_assert(self->history->open);
    swap_step(self, self->history->open, true);
    g_ptr_array_set_size(self->history->open->commands, 0);
}

static const Step *last_done(const TsHistory *history)
{
    return history->done > 0 ? history->steps->pdata[history->done - 1] : NULL;
}

static const Step *first_undone(const TsHistory *history)
{
    return history->done < history->steps->len ? history->steps->pdata[history->done] : NULL;
}

const char *ts_document_undo_label(const TsDocument *self)
{
    const Step *step = last_done(self->history);
    return step ? step->label : NULL;
}

const char *ts_document_redo_label(const TsDocument *self)
{
    const Step *step = first_undone(self->history);
    return step ? step->label : NULL;
}

static bool travel(TsDocument *self, const Step *step, bool backwards)
{
    if (!step || self->history->open) {
        return false;
    }
    self->history->done = backwards ? self->history->done - 1 : self->history->done + 1;
    swap_step(self, step, backwards);
    ts_document_announce(self, TS_CHANGE_HISTORY);
    return true;
}

bool ts_document_undo(TsDocument *self)
{
    return travel(self, last_done(self->history), true);
}

bool ts_document_redo(TsDocument *self)
{
    return travel(self, first_undone(self->history), false);
}

guint ts_document_revision(const TsDocument *self)
{
    const Step *step = last_done(self->history);
    return step ? step->revision : 0;
}

bool ts_document_is_modified(const TsDocument *self)
{
    return !self->on_disk || ts_document_revision(self) != self->history->saved_revision;
}

static TsDocumentClass *class_of(TsDocument *self)
{
    return G_TYPE_INSTANCE_GET_CLASS(self, TS_TYPE_DOCUMENT, TsDocumentClass);
}

bool ts_document_is_writable(TsDocument *self)
{
    return class_of(self)->write != NULL;
}

void ts_document_write(TsDocument *self, const char *path, TsBuffer *out)
{
    class_of(self)->write(self, path, out);
}

void ts_document_set_file(TsDocument *self, const char *path, bool on_disk)
{
    char *copy = g_strdup(path);
    g_free(self->path);
    self->path = copy;
    self->on_disk = on_disk;
    self->untitled = false;
    self->history->saved_revision = ts_document_revision(self);
    ts_document_announce(self, TS_CHANGE_FILE);
}
