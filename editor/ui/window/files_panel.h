/* The project's maps, prefabs, brains and tilesets, and the standard prefabs and brains. A click
 * opens one. */
#ifndef TS_EDITOR_UI_WINDOW_FILES_PANEL_H
#define TS_EDITOR_UI_WINDOW_FILES_PANEL_H

#include "editor/ui/common/widgets.h"

G_DECLARE_FINAL_TYPE(TsFilesPanel, ts_files_panel, TS, FILES_PANEL, GtkBox)

GtkWidget *ts_files_panel_new(TsWorkbench *workbench);

/* Marks the file that is in front. `path` may be NULL. */
void ts_files_panel_mark(TsFilesPanel *self, const char *path);

const char *ts_file_icon(const char *path);

#endif
