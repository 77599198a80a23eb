/* One value of a running level, which can be changed there, and then kept in the entity's prefab.
 */
#ifndef TS_EDITOR_UI_PLAY_LIVE_ROW_H
#define TS_EDITOR_UI_PLAY_LIVE_ROW_H

#include "editor/document/debugger.h"
#include "editor/ui/common/widgets.h"

G_DECLARE_FINAL_TYPE(TsLiveRow, ts_live_row, TS, LIVE_ROW, GtkBox)

/* `entity` may be NULL for a global value. */
GtkWidget *ts_live_row_new(TsWorkbench *workbench, const TsSeenEntity *entity,
                           const TsSeenValue *value);

/* What is being typed stays. */
void ts_live_row_show(TsLiveRow *self, const char *text);

#endif
