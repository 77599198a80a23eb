/* Asks for a new map's name, shape and size, and adds it to the workbench. */
#ifndef TS_EDITOR_UI_WINDOW_NEW_MAP_DIALOG_H
#define TS_EDITOR_UI_WINDOW_NEW_MAP_DIALOG_H

#include "editor/ui/common/widgets.h"

void ts_new_map_dialog_show(GtkWidget *widget, TsWorkbench *workbench);

#endif
