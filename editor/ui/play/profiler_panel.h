/* Shows where the time of a running level goes, system by system. */
#ifndef TS_EDITOR_UI_PLAY_PROFILER_PANEL_H
#define TS_EDITOR_UI_PLAY_PROFILER_PANEL_H

#include "editor/ui/common/widgets.h"

GtkWidget *ts_profiler_panel_new(TsWorkbench *workbench);

#endif
