/* What a row of the inspector asks in a window or a menu of its own. Each answer is dropped if the
 * row has left the inspector meanwhile. */
#ifndef TS_EDITOR_UI_INSPECTOR_ROW_DIALOGS_H
#define TS_EDITOR_UI_INSPECTOR_ROW_DIALOGS_H

#include "editor/ui/inspector/field_row.h"

void ts_ask_for_property(TsFieldRow *row);
void ts_ask_for_new_name(TsFieldRow *row);
void ts_ask_for_lines(TsFieldRow *row);
void ts_ask_for_file(TsFieldRow *row);

/* Opens the file or the prefab that a row names, or plays its sound. */
bool ts_row_can_be_opened(const TsFormRow *row);
void ts_open_value(TsFieldRow *row);

/* Offers the options of a row that is typed. In a list of words, one is added or taken away. */
void ts_ask_for_suggestion(TsFieldRow *row);

#endif
