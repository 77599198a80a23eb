/* Work that goes on in a thread while the designer edits. It reads files of its own, which hold the
 * unsaved documents as they were when it began, and must touch nothing of the workbench's.
 *
 *     typedef struct Count { TsBackground background; Panel *panel; int result; } Count;
 *
 *     g_clear_pointer(&panel->counting, ts_background_cancel);
 *     panel->counting = g_new0(Count, 1); ...
 *     ts_background_start(&panel->counting->background, workbench); */
#ifndef TS_EDITOR_DOCUMENT_BACKGROUND_H
#define TS_EDITOR_DOCUMENT_BACKGROUND_H

#include "editor/document/workbench.h"

typedef struct TsBackground TsBackground;

/* The first field of the work's own struct, which comes from g_new. */
struct TsBackground {
    TsJob job; /* set its `work`; the main thread may read its `permille` */

    /* Both are called from the main loop: the first only if it was not cancelled, and then the
     * second, which may be NULL, in any case. After that it is freed. */
    void (*finish)(TsBackground *background);
    void (*clear)(TsBackground *background);

    TsFiles *files; /* these two are given to it */
    TsAssets *assets;
};

/* Not while the workbench is busy. */
void ts_background_start(TsBackground *self, TsWorkbench *workbench);

/* Does not wait. From now on the work is no longer the caller's. Takes the work's own struct. */
void ts_background_cancel(gpointer work);

/* Calls `handler(follower)` when what a game would read has changed, and has then been left alone
 * for so long; never while the workbench is busy. Saving is no such change. It ends with the
 * follower, a GObject. */
void ts_follow_edits(TsWorkbench *workbench, guint milliseconds, void (*handler)(gpointer follower),
                     gpointer follower);

#endif
