/* Lists every key and gesture, with a box to search them. */
#ifndef TS_EDITOR_UI_WINDOW_SHORTCUTS_WINDOW_H
#define TS_EDITOR_UI_WINDOW_SHORTCUTS_WINDOW_H

#include "editor/ui/common/actions.h"

/* `actions` come from ts_actions_in_order. */
void ts_shortcuts_window_show(GtkWindow *parent, const GPtrArray *actions);

#endif
