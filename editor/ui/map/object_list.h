/* Lists a map's objects, hidden ones too, to search and select. The canvas goes to what is chosen.
 */
#ifndef TS_EDITOR_UI_MAP_OBJECT_LIST_H
#define TS_EDITOR_UI_MAP_OBJECT_LIST_H

#include "editor/ui/map/canvas.h"

G_DECLARE_FINAL_TYPE(TsObjectList, ts_object_list, TS, OBJECT_LIST, GtkBox)

GtkWidget *ts_object_list_new(TsCanvas *canvas);

#endif
