/* Offers the words of a row's `complete` hook under its entry, as they are typed. Tab takes the
 * first, the arrow keys and Enter another, and Ctrl+Space shows all. */
#ifndef TS_EDITOR_UI_INSPECTOR_COMPLETION_H
#define TS_EDITOR_UI_INSPECTOR_COMPLETION_H

#include "editor/ui/inspector/field_row.h"

/* Call it after the entry has its other controllers, so that this one sees keys first. */
void ts_complete_in(GtkEntry *entry, TsFieldRow *row);

#endif
