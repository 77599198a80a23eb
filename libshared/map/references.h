/* What a loaded file depends on, for a program that keeps it up to date. */
#ifndef TS_MAP_REFERENCES_H
#define TS_MAP_REFERENCES_H

#include "map/map.h"

/* Adds the paths of the tilesets, templates, Tiled project and images that the file uses, or would
 * use if they were there. Some may be repeated. */
void ts_tiled_list_references(const TsTiledFile *file, TsStrings *paths);

/* Looks up all of its pictures again, in `assets`, which the file uses from now on. */
void ts_tiled_refresh_pictures(TsTiledFile *file, TsAssets *assets, TsReport *report);

/* From now on `tileset`, which must outlive the map, stands for the file at `path`, in the map and
 * in its templates. False when it did already, or nothing names that file. */
bool ts_map_substitute_tileset(TsMap *map, const char *path, TsTileset *tileset);

#endif
