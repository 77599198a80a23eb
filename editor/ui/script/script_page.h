/* A Lua file in a source view. */
#ifndef TS_EDITOR_UI_SCRIPT_SCRIPT_PAGE_H
#define TS_EDITOR_UI_SCRIPT_SCRIPT_PAGE_H

#include "editor/ui/common/page.h"

G_DECLARE_FINAL_TYPE(TsScriptPage, ts_script_page, TS, SCRIPT_PAGE, TsPage)

TsPage *ts_script_page_new(TsWorkbench *workbench, TsDocument *document);

/* Without a project it offers to make one instead. */
void ts_ask_for_new_script(GtkWidget *widget, TsWorkbench *workbench);

#endif
