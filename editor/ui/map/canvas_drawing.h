/* What the canvas shows, from back to front. */
#ifndef TS_EDITOR_UI_MAP_CANVAS_DRAWING_H
#define TS_EDITOR_UI_MAP_CANVAS_DRAWING_H

#include "editor/tools/toolbox.h"
#include "editor/ui/common/widgets.h"

#include "draw/view.h"

/* The map with its prefabs' sprites, which stick out of their objects by at most `reach`. */
void ts_canvas_draw_map(const TsToolbox *box, cairo_t *cairo, const TsView *view, double reach);
void ts_canvas_draw_grid(const TsToolbox *box, cairo_t *cairo, const TsView *view);

/* The selection, the names of the objects concerned, and the tool's preview. */
void ts_canvas_draw_marks(TsToolbox *box, GtkWidget *canvas, cairo_t *cairo, const TsView *view);

#endif
