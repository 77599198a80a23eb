/* The prefabs and templates that can be placed, by a click or by a drag onto the canvas. */
#ifndef TS_EDITOR_UI_MAP_PREFAB_PALETTE_H
#define TS_EDITOR_UI_MAP_PREFAB_PALETTE_H

#include "editor/ui/common/widgets.h"
#include "editor/ui/map/canvas.h"

G_DECLARE_FINAL_TYPE(TsPrefabPalette, ts_prefab_palette, TS, PREFAB_PALETTE, AdwBin)

GtkWidget *ts_prefab_palette_new(TsCanvas *canvas);

#endif
