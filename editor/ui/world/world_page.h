/* Shows a world's maps side by side, and arranges them. */
#ifndef TS_EDITOR_UI_WORLD_WORLD_PAGE_H
#define TS_EDITOR_UI_WORLD_WORLD_PAGE_H

#include "editor/ui/common/page.h"

G_DECLARE_FINAL_TYPE(TsWorldPage, ts_world_page, TS, WORLD_PAGE, TsPage)

TsPage *ts_world_page_new(TsWorkbench *workbench, TsDocument *document);

#endif
