/* A tile's number counts along the rows of its sheet. So when the sheet gets wider or narrower, the
 * same number means another tile, and maps look scrambled until they are renumbered. */
#ifndef TS_EDITOR_DOCUMENT_RENUMBERING_H
#define TS_EDITOR_DOCUMENT_RENUMBERING_H

#include "editor/document/workbench.h"

typedef struct TsRenumbering {
    const TsTileset *tileset;
    const char *path;    /* of its file, or NULL if a map embeds it */
    int32_t before, now; /* columns */
} TsRenumbering;

/* The columns that the tileset was saved with, if its sheet now has another number; otherwise 0. */
int32_t ts_tileset_former_columns(const TsTileset *tileset);

/* `owner` is the tileset's document, or a map that embeds it. This renumbers the tileset and each
 * map and template that uses it: those that are open, and those in the project or else in the
 * folders of the open maps. It saves them all, so that the files agree, and changes nothing if one
 * of them cannot be read, or the search for them is cancelled. Their undo steps hold the old
 * numbers, and are forgotten. The workbench then announces TS_CHANGE_RENUMBERED. Returns the number
 * of files, or 0 with a message. */
size_t ts_renumber(TsWorkbench *workbench, TsDocument *owner, TsTileset *tileset);

/* What has become of a gid of a renumbered map. 0 for a tile that was cut off. */
uint32_t ts_renumbered_gid(const TsRenumbering *how, const TsMap *map, uint32_t gid);

/* For a map of copied tiles and objects, which holds an embedded tileset as a copy. False when it
 * does not use the tileset. */
bool ts_renumber_copies(const TsRenumbering *how, TsMapDocument *copies);

/* Only stores the sheet's new size, for maps that were drawn with it. */
void ts_edit_keep_numbers(TsDocument *owner, TsTileset *tileset);

#endif
