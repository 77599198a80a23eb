/* Draws a graph in its own units, in the colours of the light or the dark style. */
#ifndef TS_EDITOR_UI_BRAIN_GRAPH_DRAWING_H
#define TS_EDITOR_UI_BRAIN_GRAPH_DRAWING_H

#include <cairo.h>

#include "editor/ui/brain/graph.h"

/* `selected` and `hovered` are ids, or 0. */
void ts_graph_draw(const TsGraph *graph, cairo_t *cairo, int selected, int hovered);

#endif
