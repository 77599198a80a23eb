/* The project's files as a tree of folders, then other open files, then the standard prefabs and
 * brains. A click opens a file, or folds a folder. */
#ifndef TS_EDITOR_UI_WINDOW_FILES_PANEL_H
#define TS_EDITOR_UI_WINDOW_FILES_PANEL_H

#include "editor/ui/common/widgets.h"

G_DECLARE_FINAL_TYPE(TsFilesPanel, ts_files_panel, TS, FILES_PANEL, AdwBin)

GtkWidget *ts_files_panel_new(TsWorkbench *workbench);

/* Unfolds its folders, and gives its row the selection and the keys. */
void ts_files_panel_reveal(TsFilesPanel *self, const char *path);

#endif
