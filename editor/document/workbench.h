/* All that one window works on: a project or none, its compiled prefabs, and the open documents.
 * Unsaved prefabs, brains, scripts, settings and tilesets overlay the workbench's files, so
 * whatever is read sees them. Problems go to its messages. */
#ifndef TS_EDITOR_DOCUMENT_WORKBENCH_H
#define TS_EDITOR_DOCUMENT_WORKBENCH_H

#include "editor/document/design_document.h"
#include "editor/document/file_types.h"
#include "editor/document/job.h"
#include "editor/document/map_document.h"
#include "editor/document/messages.h"
#include "editor/document/tileset_document.h"
#include "sim/content.h"

G_DECLARE_FINAL_TYPE(TsWorkbench, ts_workbench, TS, WORKBENCH, GObject)

/* It starts without a project. `standard_folder` is as for ts_files_new. NULL when the standard
 * project is unusable. */
TsWorkbench *ts_workbench_new(const char *standard_folder, TsReport *report);

TsFiles *ts_workbench_files(TsWorkbench *self);
TsAssets *ts_workbench_assets(TsWorkbench *self);
GListStore *ts_workbench_messages(TsWorkbench *self);
void ts_workbench_announce(TsWorkbench *self, TsChangeKind kind);

/* These three are replaced on TS_CHANGE_PROJECT. Without a project, it is a bare one. */
const TsProject *ts_workbench_project(TsWorkbench *self);
TsContent *ts_workbench_content(TsWorkbench *self);

/* NULL when there is no such prefab, or it has a fault. */
const TsArchetype *ts_workbench_prefab(TsWorkbench *self, const char *name);

/* Changes to the project that `path` is or lies in. On failure nothing changes. */
bool ts_workbench_open_project(TsWorkbench *self, const char *path);

/* Reads the project and its prefabs again. */
void ts_workbench_refresh(TsWorkbench *self);

/* The same, but only if files have come or gone. */
void ts_workbench_notice_new_files(TsWorkbench *self);

/* The sorted paths of a type: those in the project, unsaved ones included, then the standard ones.
 */
GPtrArray *ts_workbench_list(TsWorkbench *self, TsFileType type);

/* The open documents, which the workbench owns. */
const GPtrArray *ts_workbench_documents(TsWorkbench *self);
TsDocument *ts_workbench_find(TsWorkbench *self, const char *path);

/* ts_follow, where the follower is first told of each document that is already open. */
void ts_workbench_follow_all(TsWorkbench *self, void (*handler)(gpointer, const TsChange *),
                             gpointer follower);

/* The one that the designer is looking at, or NULL. */
TsDocument *ts_workbench_front(TsWorkbench *self);
void ts_workbench_set_front(TsWorkbench *self, TsDocument *document);

/* The document whose step Undo or Redo is for: the one in front, or another that was edited from
 * there. NULL when none is in front. */
TsDocument *ts_workbench_next_to_travel(TsWorkbench *self, bool backwards);

/* Counts a document's last step as made from the one in front, as any in a map's tilesets is. */
void ts_workbench_claim_step(TsWorkbench *self, const TsDocument *document);

/* Whether prefabs are compiled again after each of its steps. */
bool ts_document_feeds_prefabs(TsDocument *document);

/* A new document of what is on the disk, which is not opened. NULL on failure. */
TsDocument *ts_workbench_read(TsWorkbench *self, const char *path);

/* The document of a file, read now unless it is open. NULL on failure. */
TsDocument *ts_workbench_open(TsWorkbench *self, const char *path);

/* Opens a file, selects the element or object at a line, which may be 0, and announces
 * TS_CHANGE_REVEAL. NULL on failure. */
TsDocument *ts_workbench_reveal(TsWorkbench *self, const char *path, int line);

/* Takes over a document that was not opened from a file. */
void ts_workbench_add(TsWorkbench *self, TsDocument *document);

/* Takes over a document, which gets the place of an open one. */
void ts_workbench_replace(TsWorkbench *self, TsDocument *former, TsDocument *document);

/* Replaces it by what its file holds. If that is unusable the document stays, as an unsaved one. */
bool ts_workbench_reload(TsWorkbench *self, TsDocument *document);

/* Brings the open maps and tilesets up to date with a file that is not open itself. */
void ts_workbench_reread_tileset(TsWorkbench *self, const char *path);
void ts_workbench_reload_image(TsWorkbench *self, const char *path);

/* The document in which a map's tileset is edited: the map, or else the tileset's own, which is
 * opened. `link->tileset` is that document's afterwards. NULL, with a message, on failure. */
TsDocument *ts_tileset_owner(TsWorkbench *self, TsMapDocument *document, TsTilesetLink *link);

/* Drops the document with any unsaved edits. */
void ts_workbench_close(TsWorkbench *self, TsDocument *document);

/* Saves atomically at `path`, which becomes the document's. On failure the edits are kept. */
bool ts_workbench_save(TsWorkbench *self, TsDocument *document, const char *path);

/* Hands it to the runner that was set. The workbench is busy meanwhile. */
bool ts_workbench_run(TsWorkbench *self, TsJob *job);
void ts_workbench_set_runner(TsWorkbench *self, TsJobRunner runner, gpointer data);
bool ts_workbench_is_busy(TsWorkbench *self);

#endif
