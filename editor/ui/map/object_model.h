/* A map's objects as a list for GTK, the topmost first, whose selection is the document's. It holds
 * only their ids, and its items are made as they are asked for. */
#ifndef TS_EDITOR_UI_MAP_OBJECT_MODEL_H
#define TS_EDITOR_UI_MAP_OBJECT_MODEL_H

#include <gtk/gtk.h>

#include "editor/tools/toolbox.h"

G_DECLARE_FINAL_TYPE(TsObjectModel, ts_object_model, TS, OBJECT_MODEL, GObject)

/* It is empty until it is filled. It emits "picked" when the selection was changed through it. */
TsObjectModel *ts_object_model_new(TsToolbox *toolbox);

/* With those whose name, class, layer or id holds `wanted`, in any letter case. */
void ts_object_model_fill(TsObjectModel *self, const char *wanted);
void ts_object_model_follow_selection(TsObjectModel *self);

/* NULL when it is gone. */
const TsObject *ts_object_model_object(TsObjectModel *self, guint place);

/* GTK_INVALID_LIST_POSITION when it is not listed. */
guint ts_object_model_place(TsObjectModel *self, int32_t id);

#endif
