/* Chooses the stamp from one of a map's tilesets, and adds tilesets to the map. */
#ifndef TS_EDITOR_UI_MAP_TILE_PALETTE_H
#define TS_EDITOR_UI_MAP_TILE_PALETTE_H

#include "editor/tools/toolbox.h"
#include "editor/ui/common/widgets.h"

G_DECLARE_FINAL_TYPE(TsTilePalette, ts_tile_palette, TS, TILE_PALETTE, GtkBox)

GtkWidget *ts_tile_palette_new(TsToolbox *toolbox);

#endif
