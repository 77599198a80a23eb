/* The page of a project's own file. */
#ifndef TS_EDITOR_UI_SETTINGS_SETTINGS_PAGE_H
#define TS_EDITOR_UI_SETTINGS_SETTINGS_PAGE_H

#include "editor/ui/common/page.h"

G_DECLARE_FINAL_TYPE(TsSettingsPage, ts_settings_page, TS, SETTINGS_PAGE, TsPage)

TsPage *ts_settings_page_new(TsWorkbench *workbench, TsDocument *document);

#endif
