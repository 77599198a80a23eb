/* Reads the JSON that Aseprite exports beside a sprite sheet, with its frames as a hash or as an
 * array. */
#ifndef TS_EDITOR_DOCUMENT_ASEPRITE_H
#define TS_EDITOR_DOCUMENT_ASEPRITE_H

#include "editor/document/document.h"
#include "map/tileset.h"

/* The document of a tileset for `path`, with a tile for each frame. Each tag becomes a clip: a
 * tile with the tag's name as its class, and its frames as the animation. NULL on failure. */
TsDocument *ts_aseprite_tileset(TsAssets *assets, const char *json_path, const char *path,
                                TsReport *report);

/* Gives a tileset that is cut from the same sheet those clips, in place of any of the same names.
 * Returns their number, or -1 with nothing changed. */
int ts_edit_import_clips(TsDocument *document, TsTileset *tileset, const char *json_path,
                         TsReport *report);

#endif
