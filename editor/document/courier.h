/* Keeps whatever runs a level supplied with the unsaved documents: at once with all that there are,
 * and then with each edit, followed by a RELOAD. It has only one of those under way at a time, so a
 * large map is sent as often as it can be taken. Its messages go through the debugger. */
#ifndef TS_EDITOR_DOCUMENT_COURIER_H
#define TS_EDITOR_DOCUMENT_COURIER_H

#include "editor/document/debugger.h"

G_DECLARE_FINAL_TYPE(TsCourier, ts_courier, TS, COURIER, GObject)

/* Ends with a START. */
TsCourier *ts_courier_new(TsWorkbench *workbench);

/* Takes each FAULT, STARTED and RELOADED. The faults stay among the messages until they are gone.
 */
void ts_courier_hear(TsCourier *self, const TsLinkMessage *message);

/* For a start that has failed. */
void ts_courier_show_faults(TsCourier *self);

#endif
