/* Lists what a check says of the project. A click goes to the place. */
#ifndef TS_EDITOR_UI_PROBLEMS_PROBLEMS_PANEL_H
#define TS_EDITOR_UI_PROBLEMS_PROBLEMS_PANEL_H

#include "editor/ui/common/widgets.h"

G_DECLARE_FINAL_TYPE(TsProblemsPanel, ts_problems_panel, TS, PROBLEMS_PANEL, AdwBin)

GtkWidget *ts_problems_panel_new(TsWorkbench *workbench);

/* From now on the panel's button shows how many errors and warnings there are. */
void ts_problems_count_in(GtkWidget *button, TsWorkbench *workbench);

#endif
