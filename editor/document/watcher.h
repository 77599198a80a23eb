/* Notices what other programs do to the files of a workbench's documents, to the tilesets,
 * images and templates that they use, and to what the project is compiled from. Whatever has no
 * unsaved edits is read again. Any other document announces TS_CHANGE_CONFLICT, once for each new
 * state of its file. */
#ifndef TS_EDITOR_DOCUMENT_WATCHER_H
#define TS_EDITOR_DOCUMENT_WATCHER_H

#include "editor/document/workbench.h"

G_DECLARE_FINAL_TYPE(TsWatcher, ts_watcher, TS, WATCHER, GObject)

/* It looks by itself from now on, and must not outlive the workbench. */
TsWatcher *ts_watcher_new(TsWorkbench *workbench);

/* It does not look while `is_held` says so: what a dialog is about must stay. */
void ts_watcher_hold_while(TsWatcher *self, bool (*is_held)(gpointer data), gpointer data);

/* A file may be half written, so it takes two looks that see the same for a change to count. */
void ts_watcher_look(TsWatcher *self);

#endif
