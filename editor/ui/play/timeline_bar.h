/* The last playtest along the foot of the window: its marks, and a slider that rewinds it. */
#ifndef TS_EDITOR_UI_PLAY_TIMELINE_BAR_H
#define TS_EDITOR_UI_PLAY_TIMELINE_BAR_H

#include "editor/ui/common/actions.h"
#include "editor/ui/common/widgets.h"

/* It adds its commands to the window's, of which it needs "hold". */
GtkWidget *ts_timeline_bar_new(TsWorkbench *workbench, TsActions *actions);

#endif
