/* The ways that the players went in the last playtest, the old beside the new. */
#ifndef TS_EDITOR_UI_MAP_CANVAS_PATHS_H
#define TS_EDITOR_UI_MAP_CANVAS_PATHS_H

#include "editor/ui/map/canvas_drawing.h"

#define TS_DAMAGE_COLOR 0xffff9a1fU
#define TS_DEATH_COLOR 0xffed333bU

void ts_canvas_draw_paths(const TsToolbox *box, GtkWidget *canvas, cairo_t *cairo,
                          const TsView *view);

#endif
