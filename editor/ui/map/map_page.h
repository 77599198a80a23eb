/* The map editor: tools above a canvas, and beside it the tiles or the prefabs and the inspector,
 * whichever the tool needs. */
#ifndef TS_EDITOR_UI_MAP_MAP_PAGE_H
#define TS_EDITOR_UI_MAP_MAP_PAGE_H

#include "editor/ui/common/page.h"

G_DECLARE_FINAL_TYPE(TsMapPage, ts_map_page, TS, MAP_PAGE, TsPage)

TsPage *ts_map_page_new(TsWorkbench *workbench, TsDocument *document);

/* Takes up the tool that places it. */
void ts_map_page_choose_template(TsMapPage *self, const char *path);

/* Where the pointer is on the map, or else the middle of the view. */
TsVec ts_map_page_pointer(TsMapPage *self);

/* Takes up the tool with which entities can be clicked. */
void ts_map_page_get_ready_to_watch(TsMapPage *self);

#endif
