/* Asks for the name and type of a new variable of the page's prefab. */
#ifndef TS_EDITOR_UI_PREFAB_VARIABLE_DIALOG_H
#define TS_EDITOR_UI_PREFAB_VARIABLE_DIALOG_H

#include "editor/ui/common/page.h"
#include "editor/ui/inspector/inspector.h"

void ts_ask_for_variable(TsPage *page, TsInspector *inspector);

#endif
