/* A map may use a standard tileset where it lies until it is saved. Then it gets a copy, because
 * Tiled and other machines know nothing of the standard files. */
#ifndef TS_EDITOR_DOCUMENT_STANDARD_TILESETS_H
#define TS_EDITOR_DOCUMENT_STANDARD_TILESETS_H

#include "map/map.h"

/* The tiles with special meanings in automapping rules. Tiled knows its own by the same name, so
 * this one is never copied. */
#define TS_RULE_TILES ":/automap-tiles.tsx"

/* Copies the standard tilesets of a map that is about to be saved at `path`, with their images,
 * into the folder `tilesets` of its project or else beside it, and links the map to the copies. A
 * file that differs is never replaced. */
bool ts_standard_tilesets_copy(TsMap *map, const char *path, TsReport *report);

#endif
