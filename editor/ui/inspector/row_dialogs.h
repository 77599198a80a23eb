/* What a row of the inspector asks in a window or a menu of its own. Each answer is dropped if the
 * row has left the inspector meanwhile. */
#ifndef TS_EDITOR_UI_INSPECTOR_ROW_DIALOGS_H
#define TS_EDITOR_UI_INSPECTOR_ROW_DIALOGS_H

#include "editor/ui/inspector/field_row.h"

void ts_ask_for_property(TsFieldRow *row);
void ts_ask_for_new_name(TsFieldRow *row);
void ts_ask_for_lines(TsFieldRow *row);
void ts_ask_for_file(TsFieldRow *row);

/* Offers the options of a row that is typed. */
void ts_ask_for_suggestion(TsFieldRow *row);

#endif
