/* All of a map in small, over a corner of its canvas, with a box around what the canvas shows.
 * Dragging in it pans. It keeps out of the way while the canvas shows all of the map. */
#ifndef TS_EDITOR_UI_MAP_MINIMAP_H
#define TS_EDITOR_UI_MAP_MINIMAP_H

#include "editor/ui/map/canvas.h"

G_DECLARE_FINAL_TYPE(TsMinimap, ts_minimap, TS, MINIMAP, GtkDrawingArea)

/* The canvas must be in its scroller. */
TsMinimap *ts_minimap_new(TsCanvas *canvas);

bool ts_minimap_is_wanted(TsMinimap *self);
void ts_minimap_set_wanted(TsMinimap *self, bool wanted);

#endif
