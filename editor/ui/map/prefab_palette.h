/* The prefabs that can be placed, each with its picture. */
#ifndef TS_EDITOR_UI_MAP_PREFAB_PALETTE_H
#define TS_EDITOR_UI_MAP_PREFAB_PALETTE_H

#include "editor/tools/toolbox.h"
#include "editor/ui/common/widgets.h"

G_DECLARE_FINAL_TYPE(TsPrefabPalette, ts_prefab_palette, TS, PREFAB_PALETTE, AdwBin)

GtkWidget *ts_prefab_palette_new(TsToolbox *toolbox);

#endif
