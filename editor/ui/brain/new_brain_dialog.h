/* Asks for the name and the form of a new brain, and opens it. */
#ifndef TS_EDITOR_UI_BRAIN_NEW_BRAIN_DIALOG_H
#define TS_EDITOR_UI_BRAIN_NEW_BRAIN_DIALOG_H

#include "editor/ui/common/widgets.h"

/* Without a project it offers to make one instead. */
void ts_ask_for_new_brain(GtkWidget *widget, TsWorkbench *workbench);

#endif
