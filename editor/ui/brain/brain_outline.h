/* A brain's states and arrows as a list, which selects them as the graph does. */
#ifndef TS_EDITOR_UI_BRAIN_BRAIN_OUTLINE_H
#define TS_EDITOR_UI_BRAIN_BRAIN_OUTLINE_H

#include "editor/ui/common/widgets.h"

G_DECLARE_FINAL_TYPE(TsBrainOutline, ts_brain_outline, TS, BRAIN_OUTLINE, GtkBox)

GtkWidget *ts_brain_outline_new(TsDesignDocument *document);

#endif
