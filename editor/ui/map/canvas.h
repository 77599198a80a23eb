/* Shows a map, and hands the pointer to its tools. The property "grid" shows the cells. */
#ifndef TS_EDITOR_UI_MAP_CANVAS_H
#define TS_EDITOR_UI_MAP_CANVAS_H

#include "editor/ui/common/viewport.h"

G_DECLARE_FINAL_TYPE(TsCanvas, ts_canvas, TS, CANVAS, TsViewport)

TsCanvas *ts_canvas_new(TsToolbox *toolbox);

#endif
