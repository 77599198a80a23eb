/* Unsaved work as it is kept against a crash. Each window has a folder of drafts under
 * `tilestage/drafts` of the user's state folder, and holds a lock on it for as long as it lives. */
#ifndef TS_EDITOR_DOCUMENT_DRAFTS_H
#define TS_EDITOR_DOCUMENT_DRAFTS_H

#include "editor/document/workbench.h"

/* The keeper writes a draft of each modified document within two seconds or so of a change, and
 * takes its drafts along when it is freed. It must not outlive the workbench. */
G_DECLARE_FINAL_TYPE(TsDraftKeeper, ts_draft_keeper, TS, DRAFT_KEEPER, GObject)

TsDraftKeeper *ts_draft_keeper_new(TsWorkbench *workbench);

/* Returns once the drafts are up to date. */
void ts_draft_keeper_flush(TsDraftKeeper *self);

typedef struct TsDraft {
    char *file;    /* the draft's own */
    char *path;    /* the document's */
    char *project; /* the folder of the project that it was open in, or NULL */
    bool on_disk, untitled;
    TsFileMark mark;
    gint64 time; /* in seconds since 1970 */
} TsDraft;

/* Of TsDraft: those whose window is gone, by path. No other editor is offered them until the array
 * is freed. */
GPtrArray *ts_drafts_left_behind(void);

/* Opens it as a modified document, in place of any that has its path. NULL on failure. */
TsDocument *ts_draft_restore(const TsDraft *draft, TsWorkbench *workbench);
void ts_draft_delete(const TsDraft *draft);

/* The rest serves the keeper. */

/* A new folder, to g_free, and in `lock` a descriptor that holds its lock. NULL on failure. */
char *ts_draft_folder_new(int *lock);

/* Also lets go of the lock. A folder that still has drafts stays. */
void ts_draft_folder_release(const char *folder, int lock);

/* `project` may be NULL. It takes no lock of GLib's, so a forked process may call it. */
bool ts_draft_write(const char *file, TsDocument *document, const char *project);

#endif
