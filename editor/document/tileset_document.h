/* An open tileset file. Change it through tileset_edits.h and part_edits.h. */
#ifndef TS_EDITOR_DOCUMENT_TILESET_DOCUMENT_H
#define TS_EDITOR_DOCUMENT_TILESET_DOCUMENT_H

#include "editor/document/document.h"
#include "map/tileset.h"

G_DECLARE_FINAL_TYPE(TsTilesetDocument, ts_tileset_document, TS, TILESET_DOCUMENT, TsDocument)

/* Takes over the tileset. */
TsTilesetDocument *ts_tileset_document_new(TsTileset *tileset);

TsTileset *ts_tileset_document_tileset(TsTilesetDocument *self);

#endif
