/* Shows the form of whatever is selected in a document, and keeps it up to date. It emits
 * "pick-wanted" with the name of a row whose object is to be picked on the map. */
#ifndef TS_EDITOR_UI_INSPECTOR_INSPECTOR_H
#define TS_EDITOR_UI_INSPECTOR_INSPECTOR_H

#include "editor/document/form.h"
#include "editor/ui/common/widgets.h"

G_DECLARE_FINAL_TYPE(TsInspector, ts_inspector, TS, INSPECTOR, GtkBox)

GtkWidget *ts_inspector_new(TsWorkbench *workbench, TsDocument *document);

/* Shows the forms that `fill` makes instead. */
GtkWidget *ts_inspector_new_filled(TsWorkbench *workbench, TsDocument *document, TsFormFiller fill,
                                   gpointer data);

/* For a change of subject that the document does not announce. */
void ts_inspector_refresh(TsInspector *self);

/* Gives the keyboard to the row `owner.field`, once the form is up to date. */
void ts_inspector_focus(TsInspector *self, const char *name);

#endif
