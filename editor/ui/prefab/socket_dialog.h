/* Asks for the name of a new socket in a sheet, or says why that cannot get one. */
#ifndef TS_EDITOR_UI_PREFAB_SOCKET_DIALOG_H
#define TS_EDITOR_UI_PREFAB_SOCKET_DIALOG_H

#include "editor/ui/common/widgets.h"

void ts_ask_for_socket(GtkWidget *widget, TsWorkbench *workbench, const char *sheet);

#endif
