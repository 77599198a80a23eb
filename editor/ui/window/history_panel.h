/* The steps of the document in front. A click undoes or redoes up to one. */
#ifndef TS_EDITOR_UI_WINDOW_HISTORY_PANEL_H
#define TS_EDITOR_UI_WINDOW_HISTORY_PANEL_H

#include "editor/ui/common/widgets.h"

G_DECLARE_FINAL_TYPE(TsHistoryPanel, ts_history_panel, TS, HISTORY_PANEL, AdwBin)

GtkWidget *ts_history_panel_new(TsWorkbench *workbench);

#endif
