#include "editor/document/document.h"

typedef struct Step {
    char *label;
    guint revision, series;
    GPtrArray *commands;
} Step;

typedef struct TsHistory {
    GPtrArray *steps;
    guint done; /* how many of the steps are in effect */
    Step *open;
    bool amending; /* the last step has been taken back for the open one */
    bool cancelled;
    int nesting;
    TsJobRunner runner;
    gpointer runner_data;
    guint first_revision, saved_revision;
} TsHistory;

G_DEFINE_ABSTRACT_TYPE(TsDocument, ts_document, G_TYPE_OBJECT)

static guint changed_signal, last_revision;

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
    g_free(step->label);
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
        history->open->label = g_strdup(label);
        history->open->commands = g_ptr_array_new_with_free_func(free_command);
    }
}

void ts_document_relabel(TsDocument *self, const char *label)
{
    g_assert(self->history->open);
    g_free(self->history->open->label);
    self->history->open->label = g_strdup(label);
}

void ts_document_commit(TsDocument *self)
{
    TsHistory *history = self->history;
    g_assert(history->nesting > 0);
    if (--history->nesting > 0) {
        return;
    }
    if (history->cancelled) {
        history->cancelled = false;
        ts_document_rewind(self);
    }
    Step *step = g_steal_pointer(&history->open);
    if (step->commands->len == 0 && !history->amending) {
        free_step(step);
        return;
    }
    history->done -= history->amending;
    history->amending = false;
    g_ptr_array_set_size(history->steps, (gint)history->done);
    if (step->commands->len > 0) {
        step->revision = ++last_revision;
        g_ptr_array_add(history->steps, step);
        history->done++;
    } else {
        free_step(step);
    }
    ts_document_announce(self, TS_CHANGE_HISTORY);
}

void ts_document_apply(TsDocument *self, TsEditCommand *command)
{
    g_assert(self->history->open);
    g_ptr_array_add(self->history->open->commands, command);
    command->swap(command, self);
}

void ts_document_set_runner(TsDocument *self, TsJobRunner runner, gpointer data)
{
    self->history->runner = runner;
    self->history->runner_data = data;
}

bool ts_document_prepare(TsDocument *self, TsJob *job)
{
    TsHistory *history = self->history;
    g_assert(history->open);
    job->title = history->open->label;
    history->cancelled =
        history->cancelled ||
        !ts_job_hand_to(job, self->urgent ? NULL : history->runner, history->runner_data);
    return !history->cancelled;
}

bool ts_document_is_cancelled(const TsDocument *self)
{
    return self->history->cancelled;
}

static void swap_step(TsDocument *self, const Step *step, bool backwards)
{
    guint count = step->commands->len;
    for (guint i = 0; i < count; i++) {
        TsEditCommand *command = step->commands->pdata[backwards ? count - 1 - i : i];
        command->swap(command, self);
    }
}

static const Step *last_done(const TsHistory *history)
{
    return history->done > 0 ? history->steps->pdata[history->done - 1] : NULL;
}

static const Step *first_undone(const TsHistory *history)
{
    return history->done < history->steps->len ? history->steps->pdata[history->done] : NULL;
}

void ts_document_rewind(TsDocument *self)
{
    TsHistory *history = self->history;
    g_assert(history->open);
    swap_step(self, history->open, true);
    g_ptr_array_set_size(history->open->commands, 0);
    if (history->amending) {
        history->amending = false;
        swap_step(self, last_done(history), false);
    }
}

guint ts_document_new_series(void)
{
    return ++last_revision;
}

bool ts_document_ends_with(const TsDocument *self, guint series)
{
    const Step *step = last_done(self->history);
    return step && series && step->series == series;
}

void ts_document_amend(TsDocument *self, guint series)
{
    TsHistory *history = self->history;
    g_assert(history->open && history->open->commands->len == 0 && !history->amending);
    history->open->series = series;
    history->amending = ts_document_ends_with(self, series);
    if (history->amending) {
        swap_step(self, last_done(history), true);
    }
}

void ts_document_retract(TsDocument *self)
{
    TsHistory *history = self->history;
    g_assert(!history->open && history->done > 0);
    swap_step(self, history->steps->pdata[--history->done], true);
    g_ptr_array_set_size(history->steps, (gint)history->done);
    ts_document_announce(self, TS_CHANGE_HISTORY);
}

void ts_document_forget_history(TsDocument *self)
{
    TsHistory *history = self->history;
    history->first_revision = ts_document_revision(self);
    history->done = 0;
    g_ptr_array_set_size(history->steps, 0);
    ts_document_announce(self, TS_CHANGE_HISTORY);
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

guint ts_document_step_count(const TsDocument *self)
{
    return self->history->steps->len;
}

guint ts_document_steps_done(const TsDocument *self)
{
    return self->history->done;
}

const char *ts_document_step_label(const TsDocument *self, guint index)
{
    return ((const Step *)self->history->steps->pdata[index])->label;
}

guint ts_document_revision_after(const TsDocument *self, guint steps)
{
    const Step *step = steps ? self->history->steps->pdata[steps - 1] : NULL;
    return step ? step->revision : self->history->first_revision;
}

bool ts_document_was_saved_after(const TsDocument *self, guint steps)
{
    return self->on_disk &&
           self->history->saved_revision == ts_document_revision_after(self, steps);
}

bool ts_document_has_open_step(const TsDocument *self)
{
    return self->history->open != NULL;
}

guint ts_document_step_ahead(const TsDocument *self, bool backwards)
{
    const Step *step = backwards ? last_done(self->history) : first_undone(self->history);
    return step ? step->revision : 0;
}

void ts_document_travel(TsDocument *self, guint steps)
{
    TsHistory *history = self->history;
    if (history->open || steps == history->done || steps > history->steps->len) {
        return;
    }
    while (history->done > steps) {
        swap_step(self, history->steps->pdata[--history->done], true);
    }
    while (history->done < steps) {
        swap_step(self, history->steps->pdata[history->done++], false);
    }
    ts_document_announce(self, TS_CHANGE_HISTORY);
}

bool ts_document_undo(TsDocument *self)
{
    guint before = self->history->done;
    ts_document_travel(self, before - (before > 0));
    return self->history->done != before;
}

bool ts_document_redo(TsDocument *self)
{
    guint before = self->history->done;
    ts_document_travel(self, before + 1);
    return self->history->done != before;
}

guint ts_document_revision(const TsDocument *self)
{
    return ts_document_revision_after(self, self->history->done);
}

bool ts_document_is_modified(const TsDocument *self)
{
    return !self->on_disk || ts_document_revision(self) != self->history->saved_revision;
}

static TsDocumentClass *class_of(TsDocument *self)
{
    return G_TYPE_INSTANCE_GET_CLASS(self, TS_TYPE_DOCUMENT, TsDocumentClass);
}

void ts_document_write(TsDocument *self, const char *path, TsBuffer *out)
{
    class_of(self)->write(self, path, out);
}

void ts_document_mark_unsaved(TsDocument *self)
{
    self->history->saved_revision = G_MAXUINT;
    ts_document_announce(self, TS_CHANGE_HISTORY);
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
