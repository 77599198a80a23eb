/* A box to type in, over the best matches among many things. Enter or a click takes one. */
#ifndef TS_EDITOR_UI_WINDOW_FINDER_H
#define TS_EDITOR_UI_WINDOW_FINDER_H

#include "editor/ui/common/actions.h"
#include "editor/ui/common/widgets.h"

/* Each pops up over the top of `widget`. */
void ts_find_file(GtkWidget *widget, TsWorkbench *workbench);

/* `actions` is of TsBoundAction. */
void ts_find_action(GtkWidget *widget, const GPtrArray *actions);

#endif
