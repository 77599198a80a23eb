/* Shows the form of whatever is selected in a document, and keeps it up to date. */
#ifndef TS_EDITOR_UI_INSPECTOR_INSPECTOR_H
#define TS_EDITOR_UI_INSPECTOR_INSPECTOR_H

#include "editor/ui/common/widgets.h"

G_DECLARE_FINAL_TYPE(TsInspector, ts_inspector, TS, INSPECTOR, GtkBox)

GtkWidget *ts_inspector_new(TsWorkbench *workbench, TsDocument *document);

#endif
