/* A prefab: its live preview, and its parts in the inspector. */
#ifndef TS_EDITOR_UI_PREFAB_PREFAB_PAGE_H
#define TS_EDITOR_UI_PREFAB_PREFAB_PAGE_H

#include "editor/ui/common/page.h"

G_DECLARE_FINAL_TYPE(TsPrefabPage, ts_prefab_page, TS, PREFAB_PAGE, TsPage)

TsPage *ts_prefab_page_new(TsWorkbench *workbench, TsDocument *document);

#endif
