/* The list of a workbench's messages, which keeps the newest in view. */
#ifndef TS_EDITOR_UI_WINDOW_MESSAGES_PANEL_H
#define TS_EDITOR_UI_WINDOW_MESSAGES_PANEL_H

#include "editor/ui/common/widgets.h"

GtkWidget *ts_messages_panel_new(TsWorkbench *workbench);

#endif
