/* Shows one entity of the running level: its state, its last transitions, and its variables and
 * components, with those of the game below. */
#ifndef TS_EDITOR_UI_PLAY_LIVE_PANEL_H
#define TS_EDITOR_UI_PLAY_LIVE_PANEL_H

#include "editor/ui/common/widgets.h"

GtkWidget *ts_live_panel_new(TsWorkbench *workbench);

#endif
