/* A window on one workbench: its files, a tab for each open document, the messages and the
 * playtest. */
#ifndef TS_EDITOR_UI_WINDOW_WINDOW_H
#define TS_EDITOR_UI_WINDOW_WINDOW_H

#include "editor/ui/common/widgets.h"

G_DECLARE_FINAL_TYPE(TsWindow, ts_window, TS, WINDOW, AdwApplicationWindow)

/* Takes over the workbench. */
TsWindow *ts_window_new(GtkApplication *application, TsWorkbench *workbench);

/* Opens a project or a file. One that belongs to another project gets a window of its own. */
void ts_window_open(TsWindow *self, const char *path);

/* Asks whether to restore the work of editors that ended abruptly, if there is any. */
void ts_window_offer_drafts(TsWindow *self);

#endif
