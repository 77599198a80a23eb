/* The list of a workbench's messages, which keeps the newest in view. */
#ifndef TS_EDITOR_UI_WINDOW_MESSAGES_PANEL_H
#define TS_EDITOR_UI_WINDOW_MESSAGES_PANEL_H

#include "editor/ui/common/widgets.h"

GtkWidget *ts_messages_panel_new(TsWorkbench *workbench);

/* Its text without the project's folder, to g_free. */
char *ts_message_brief(TsWorkbench *workbench, TsMessage *message);

#endif
