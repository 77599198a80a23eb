/* A map's palettes under a row of tabs. The tab follows the tool, and the tool the tab. */
#ifndef TS_EDITOR_UI_MAP_PALETTES_H
#define TS_EDITOR_UI_MAP_PALETTES_H

#include "editor/ui/map/canvas.h"

G_DECLARE_FINAL_TYPE(TsPalettes, ts_palettes, TS, PALETTES, GtkBox)

GtkWidget *ts_palettes_new(TsCanvas *canvas);

/* Shows the tab that the other shows, where the tool leaves a choice. */
void ts_palettes_take_over(TsPalettes *self, const TsPalettes *former);

#endif
