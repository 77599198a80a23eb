/* Asks for the name and the form of a new brain, and opens it. */
#ifndef TS_EDITOR_UI_BRAIN_NEW_BRAIN_DIALOG_H
#define TS_EDITOR_UI_BRAIN_NEW_BRAIN_DIALOG_H

#include "editor/ui/common/widgets.h"

/* Without a project it offers to make one instead. */
void ts_ask_for_new_brain(GtkWidget *widget, TsWorkbench *workbench);

/* The same for a prefab of that name, whose widget is given the brain's path before it opens. */
typedef void (*TsBrainAnswer)(GtkWidget *widget, const char *path);
void ts_ask_for_brain_of(GtkWidget *widget, TsWorkbench *workbench, const char *name,
                         TsBrainAnswer answer);

#endif
