/* A tileset's tiles in a grid, of which a rectangle is chosen by dragging or with the arrow keys.
 * Then it emits "chosen". */
#ifndef TS_EDITOR_UI_TILESET_TILESET_VIEW_H
#define TS_EDITOR_UI_TILESET_TILESET_VIEW_H

#include "editor/ui/common/viewport.h"

G_DECLARE_FINAL_TYPE(TsTilesetView, ts_tileset_view, TS, TILESET_VIEW, TsViewport)

TsTilesetView *ts_tileset_view_new(TsWorkbench *workbench);

/* The tileset is borrowed, and may be NULL. Call it again whenever the tileset changes. */
void ts_tileset_view_show(TsTilesetView *self, const TsTileset *tileset);

/* The chosen tiles, whose gids are to g_free. */
TsTileBlock ts_tileset_view_block(TsTilesetView *self, uint32_t first_gid);

/* Marks the rectangle between two tiles as chosen, and scrolls to it. -1 marks none. */
void ts_tileset_view_mark(TsTilesetView *self, int32_t first_id, int32_t last_id);

#endif
