/* The running level, over the map that it was made from. */
#ifndef TS_EDITOR_UI_MAP_CANVAS_LIVE_H
#define TS_EDITOR_UI_MAP_CANVAS_LIVE_H

#include "editor/document/debugger.h"
#include "editor/ui/map/canvas_drawing.h"

/* NULL unless this map is running. */
const TsSight *ts_canvas_sight(const TsToolbox *box);

/* Also tells the debugger what is in view. */
void ts_canvas_draw_live(const TsToolbox *box, GtkWidget *canvas, cairo_t *cairo,
                         const TsView *view);

/* For TsMapDrawOptions, with the sight as its context. */
uint32_t ts_live_cell(const TsLayer *layer, TsCell cell, uint32_t gid, void *sight);

/* Changes when the map is to be drawn differently. 0 while it is not running. */
uint64_t ts_canvas_live_stamp(const TsToolbox *box);

/* Watches the entity that was clicked. True when the click is not for the tool as well. */
bool ts_canvas_pick_live(const TsToolbox *box, TsPointer pointer);

#endif
