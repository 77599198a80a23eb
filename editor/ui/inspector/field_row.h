/* One row of a form: its name, the control that suits its type, and a button that reverts it. */
#ifndef TS_EDITOR_UI_INSPECTOR_FIELD_ROW_H
#define TS_EDITOR_UI_INSPECTOR_FIELD_ROW_H

#include "editor/document/form.h"
#include "editor/ui/common/widgets.h"

G_DECLARE_FINAL_TYPE(TsFieldRow, ts_field_row, TS, FIELD_ROW, GtkBox)

TsFieldRow *ts_field_row_new(const TsForm *form, const TsFormRow *row);

/* Takes the value from the same row of a newer form, which must live until the next call. */
void ts_field_row_update(TsFieldRow *self, const TsForm *form, const TsFormRow *row);

/* Both are NULL once the row has left its window, since its form is then gone. */
const TsForm *ts_field_row_form(TsFieldRow *self);
const TsFormRow *ts_field_row_row(TsFieldRow *self);

/* What its entry holds, which may not have been handed in yet. */
const char *ts_field_row_typed(TsFieldRow *self);

/* Sets the value, or shows why not. NULL reverts. */
void ts_field_row_propose(TsFieldRow *self, const char *text);

void ts_field_row_focus(TsFieldRow *self);

#endif
