/* Shows the machine that holds a brain's selected element. Selecting a machine itself enters it. */
#ifndef TS_EDITOR_UI_BRAIN_GRAPH_VIEW_H
#define TS_EDITOR_UI_BRAIN_GRAPH_VIEW_H

#include "editor/ui/brain/board.h"

G_DECLARE_FINAL_TYPE(TsGraphView, ts_graph_view, TS, GRAPH_VIEW, TsBoard)

TsBoard *ts_graph_view_new(TsPage *page);

/* Shifts the selected states, as one step with those of the same series. */
void ts_graph_view_nudge(TsBoard *board, TsVec by);

/* The nearest point of the grid that states snap to. */
TsVec ts_graph_snapped(TsVec at);

#endif
