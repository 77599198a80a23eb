/* The brain editor: the graph of a machine above the tree of a state, and the inspector. */
#ifndef TS_EDITOR_UI_BRAIN_BRAIN_PAGE_H
#define TS_EDITOR_UI_BRAIN_BRAIN_PAGE_H

#include "editor/ui/common/page.h"

G_DECLARE_FINAL_TYPE(TsBrainPage, ts_brain_page, TS, BRAIN_PAGE, TsPage)

TsPage *ts_brain_page_new(TsWorkbench *workbench, TsDocument *document);

#endif
