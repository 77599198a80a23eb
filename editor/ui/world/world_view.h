/* A world's maps, to select, drag and open. */
#ifndef TS_EDITOR_UI_WORLD_WORLD_VIEW_H
#define TS_EDITOR_UI_WORLD_WORLD_VIEW_H

#include "editor/ui/common/page.h"
#include "editor/ui/world/world_maps.h"

G_DECLARE_FINAL_TYPE(TsWorldView, ts_world_view, TS, WORLD_VIEW, TsViewport)

TsWorldView *ts_world_view_new(TsWorkbench *workbench, TsWorldDocument *document);

/* NULL for none. A change is announced as the document's TS_CHANGE_SELECTION. */
TsWorldMap *ts_world_view_selected(TsWorldView *self);
void ts_world_view_select(TsWorldView *self, TsWorldMap *map);

void ts_world_view_open_selected(TsWorldView *self);

/* All that its maps cover. */
TsBox ts_world_view_extent(TsWorldView *self);

#endif
