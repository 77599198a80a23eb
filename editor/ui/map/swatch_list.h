/* The palettes of a map's terrains and of the project's materials. */
#ifndef TS_EDITOR_UI_MAP_SWATCH_LIST_H
#define TS_EDITOR_UI_MAP_SWATCH_LIST_H

#include "editor/tools/toolbox.h"
#include "editor/ui/common/widgets.h"

G_DECLARE_FINAL_TYPE(TsSwatchList, ts_swatch_list, TS, SWATCH_LIST, AdwBin)

GtkWidget *ts_terrain_palette_new(TsToolbox *toolbox);
GtkWidget *ts_material_palette_new(TsToolbox *toolbox);

#endif
