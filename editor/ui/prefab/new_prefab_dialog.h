/* Asks for the name of a new prefab and what it starts from, and opens it. */
#ifndef TS_EDITOR_UI_PREFAB_NEW_PREFAB_DIALOG_H
#define TS_EDITOR_UI_PREFAB_NEW_PREFAB_DIALOG_H

#include "editor/ui/common/widgets.h"

typedef enum TsPrefabOrigin { TS_FROM_RECIPE, TS_AS_EXTENSION, TS_AS_COPY } TsPrefabOrigin;

/* `model` names the prefab to extend or copy, or is NULL. Without a project it offers to make one
 * instead. */
void ts_ask_for_new_prefab(GtkWidget *widget, TsWorkbench *workbench, TsPrefabOrigin origin,
                           const char *model);

#endif
