/* An open file and its history. Every edit is a command, and commands are grouped into steps, which
 * are what a designer undoes:
 *
 *     ts_document_begin(document, _("Paint"));
 *     ts_edit_cells(...);                       as often as the pointer moves
 *     ts_document_commit(document);             or ts_document_rewind first, to cancel */
#ifndef TS_EDITOR_DOCUMENT_DOCUMENT_H
#define TS_EDITOR_DOCUMENT_DOCUMENT_H

#include "base/buffer.h"
#include "base/report.h"
#include "editor/document/change.h"
#include "editor/document/file_mark.h"
#include "editor/document/job.h"

/* The first field of every command. A command holds the state that the document does not have, and
 * `swap` exchanges the two, so one function does, undoes and redoes. It finds its subject by id. */
typedef struct TsEditCommand TsEditCommand;
struct TsEditCommand {
    void (*swap)(TsEditCommand *command, TsDocument *document);
    void (*clear)(TsEditCommand *command); /* may be NULL */
};

struct TsDocument {
    GObject parent;
    char *path;      /* may be read: absolute, or one of the standard files */
    bool on_disk;    /* may be read: false until a new document is first saved */
    bool untitled;   /* may be read: `path` is made up, so saving must ask for one */
    TsFileMark mark; /* of the file, as it was read, saved or last asked about */
    bool urgent;     /* may be set: a button is down, so no dialog must come over the window */
    struct TsHistory *history;
};

typedef struct TsDocumentClass {
    GObjectClass parent;
    /* Appends the file as it should stand at `path`. */
    void (*write)(TsDocument *self, const char *path, TsBuffer *out);
} TsDocumentClass;

GType ts_document_get_type(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsDocument, g_object_unref)

/* For the macros that declare its subclasses. */
#define TS_TYPE_DOCUMENT (ts_document_get_type())
#define TS_DOCUMENT(object) G_TYPE_CHECK_INSTANCE_CAST(object, TS_TYPE_DOCUMENT, TsDocument)

void ts_document_announce(TsDocument *self, TsChangeKind kind);
void ts_document_announce_area(TsDocument *self, TsChangeKind kind, TsBox area);

/* Steps may nest: the outermost gives the label, which is copied. A step without commands leaves no
 * trace. */
void ts_document_begin(TsDocument *self, const char *label);
void ts_document_commit(TsDocument *self);

/* For a step whose purpose shows only once it is open. */
void ts_document_relabel(TsDocument *self, const char *label);

/* Carries out a command within the open step, and takes it over. It must come from g_new0. */
void ts_document_apply(TsDocument *self, TsEditCommand *command);

/* Does the part of an edit that may take long and only reads, under the open step's label. False
 * when the designer cancels that, or has cancelled the step before. The caller may then go on as it
 * likes, since the whole step is taken back when it is committed. */
bool ts_document_prepare(TsDocument *self, TsJob *job);
bool ts_document_is_cancelled(const TsDocument *self);

/* Without a runner, those jobs are simply done. */
void ts_document_set_runner(TsDocument *self, TsJobRunner runner, gpointer data);

/* Takes back all that the open step has done so far, and leaves it open. */
void ts_document_rewind(TsDocument *self);

/* Edits that are to be one step, though each is committed, share a number from here. */
guint ts_document_new_series(void);

/* Whether the last step in effect is of that series. */
bool ts_document_ends_with(const TsDocument *self, guint series);

/* Makes the open step, which has done nothing yet, one of a series. If the last step is of it too,
 * that is taken back, and the open one will replace it. Rewinding puts it in effect again. */
void ts_document_amend(TsDocument *self, guint series);

/* Undoes the last step, so that it cannot be redone. */
void ts_document_retract(TsDocument *self);

/* Drops every step, and leaves the content as it is. */
void ts_document_forget_history(TsDocument *self);

/* The label of the step that would be undone or redone. NULL when there is none. */
const char *ts_document_undo_label(const TsDocument *self);
const char *ts_document_redo_label(const TsDocument *self);

/* These do nothing while a step is open. */
bool ts_document_undo(TsDocument *self);
bool ts_document_redo(TsDocument *self);

/* All steps, of which the first are in effect and the rest have been undone. */
guint ts_document_step_count(const TsDocument *self);
guint ts_document_steps_done(const TsDocument *self);
const char *ts_document_step_label(const TsDocument *self, guint index);

/* Whether the file holds the document as it is with that many steps in effect. */
bool ts_document_was_saved_after(const TsDocument *self, guint steps);

/* Undoes or redoes until that many steps are in effect. */
void ts_document_travel(TsDocument *self, guint steps);

bool ts_document_has_open_step(const TsDocument *self);

/* The revision of the step that would be undone or redone, or 0. Revisions rise with time, over all
 * documents. */
guint ts_document_step_ahead(const TsDocument *self, bool backwards);

/* Names the present state: equal revisions of a document mean equal content. */
guint ts_document_revision(const TsDocument *self);
guint ts_document_revision_after(const TsDocument *self, guint steps);

bool ts_document_is_modified(const TsDocument *self);
void ts_document_write(TsDocument *self, const char *path, TsBuffer *out);

/* No state of the document is what its file holds. */
void ts_document_mark_unsaved(TsDocument *self);

/* From now on the document stands for `path`. `on_disk` says that this file holds its content. */
void ts_document_set_file(TsDocument *self, const char *path, bool on_disk);

#endif
