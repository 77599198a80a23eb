/* The canvas's pointer, its arrow keys, and what it tells the status bar. */
#ifndef TS_EDITOR_UI_MAP_CANVAS_INPUT_H
#define TS_EDITOR_UI_MAP_CANVAS_INPUT_H

#include "editor/ui/map/canvas.h"

void ts_canvas_class_add_input(TsViewportClass *klass);

/* Also draws the canvas's marks again. */
void ts_canvas_tell_status(TsCanvas *self);

#endif
