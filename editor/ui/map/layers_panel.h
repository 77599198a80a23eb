/* A map's layers, the topmost first, with groups indented. */
#ifndef TS_EDITOR_UI_MAP_LAYERS_PANEL_H
#define TS_EDITOR_UI_MAP_LAYERS_PANEL_H

#include "editor/tools/toolbox.h"
#include "editor/ui/common/widgets.h"

G_DECLARE_FINAL_TYPE(TsLayersPanel, ts_layers_panel, TS, LAYERS_PANEL, GtkBox)

GtkWidget *ts_layers_panel_new(TsToolbox *toolbox);

#endif
