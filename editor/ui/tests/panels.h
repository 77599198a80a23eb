/* The Tests panel, for a project's own runs, and the Testers panel, for those that others send.
 * Each adds its commands to the window's. */
#ifndef TS_EDITOR_UI_TESTS_PANELS_H
#define TS_EDITOR_UI_TESTS_PANELS_H

#include "editor/ui/common/widgets.h"

GtkWidget *ts_tests_panel_new(TsWorkbench *workbench);
GtkWidget *ts_testers_panel_new(TsWorkbench *workbench);

/* Shows the Tests panel, and runs the test at that path. */
void ts_show_and_run_test(TsWorkbench *workbench, const char *path);

#endif
