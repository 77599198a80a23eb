/* Shows a map, and passes the pointer on to its tools. After each use of a button it emits
 * "released". */
#ifndef TS_EDITOR_UI_MAP_CANVAS_H
#define TS_EDITOR_UI_MAP_CANVAS_H

#include "editor/ui/common/viewport.h"

/* What can be switched on and off. Each choice is remembered for the next map. */
typedef enum TsCanvasLayer {
    TS_SHOW_GRID,
    TS_SHOW_MATERIALS,
    TS_SHOW_ANIMATION,
    TS_SHOW_REFERENCES,
    TS_SHOW_REACH,
    TS_SHOW_SCREEN,
    TS_SHOW_COUNT,
} TsCanvasLayer;

G_DECLARE_FINAL_TYPE(TsCanvas, ts_canvas, TS, CANVAS, TsViewport)

TsCanvas *ts_canvas_new(TsToolbox *toolbox);
TsToolbox *ts_canvas_toolbox(TsCanvas *self);

bool ts_canvas_shows(TsCanvas *self, TsCanvasLayer layer);
void ts_canvas_show(TsCanvas *self, TsCanvasLayer layer, bool on);

#endif
