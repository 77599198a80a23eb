/* All that one window works on: a project or none, its compiled prefabs, and the open documents.
 * Unsaved prefabs and brains overlay the workbench's files, so whatever is read sees them. Problems
 * go to its messages. */
#ifndef TS_EDITOR_DOCUMENT_WORKBENCH_H
#define TS_EDITOR_DOCUMENT_WORKBENCH_H

#include "editor/document/design_document.h"
#include "editor/document/map_document.h"
#include "editor/document/messages.h"
#include "sim/content.h"

typedef enum TsFileType {
    TS_FILE_TYPE_MAP,
    TS_FILE_TYPE_PREFAB,
    TS_FILE_TYPE_BRAIN,
    TS_FILE_TYPE_TILESET,
    TS_FILE_TYPE_SOUND,
    TS_FILE_TYPE_OTHER,
} TsFileType;

/* Judged by the extension alone. */
TsFileType ts_file_type(const char *path);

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
const TsContent *ts_workbench_content(TsWorkbench *self);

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

/* The document of a map, tileset, prefab or brain, read now unless it is open. NULL on failure. */
TsDocument *ts_workbench_open(TsWorkbench *self, const char *path);

/* Takes over a document that was not opened from a file. */
void ts_workbench_add(TsWorkbench *self, TsDocument *document);

/* Drops the document with any unsaved edits. */
void ts_workbench_close(TsWorkbench *self, TsDocument *document);

/* Saves atomically at `path`, which becomes the document's. On failure the edits are kept. */
bool ts_workbench_save(TsWorkbench *self, TsDocument *document, const char *path);

#endif
