/* Shows the machine that holds a brain's selected element. Selecting a machine itself enters it. */
#ifndef TS_EDITOR_UI_BRAIN_GRAPH_VIEW_H
#define TS_EDITOR_UI_BRAIN_GRAPH_VIEW_H

#include "editor/ui/common/viewport.h"

G_DECLARE_FINAL_TYPE(TsGraphView, ts_graph_view, TS, GRAPH_VIEW, TsViewport)

TsGraphView *ts_graph_view_new(TsWorkbench *workbench, TsDesignDocument *document);

/* The machine that is shown for the present selection. NULL when the brain has none. */
const TsXmlNode *ts_shown_machine(TsDesignDocument *document);

#endif
