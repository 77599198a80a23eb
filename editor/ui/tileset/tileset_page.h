/* Edits a tileset file: its tiles, their collision shapes and animations, and its terrains. */
#ifndef TS_EDITOR_UI_TILESET_TILESET_PAGE_H
#define TS_EDITOR_UI_TILESET_TILESET_PAGE_H

#include "editor/ui/common/page.h"

G_DECLARE_FINAL_TYPE(TsTilesetPage, ts_tileset_page, TS, TILESET_PAGE, TsPage)

TsPage *ts_tileset_page_new(TsWorkbench *workbench, TsDocument *document);

#endif
