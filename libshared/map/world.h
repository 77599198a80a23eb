/* A `.world` file: maps side by side, listed by name or found by patterns in the world's folder. */
#ifndef TS_MAP_WORLD_H
#define TS_MAP_WORLD_H

#include "map/cells.h"
#include "map/file.h"

typedef struct TsWorldMap {
    TsOrigin origin;
    const char *source;
    TsRect place; /* in pixels */
} TsWorldMap;

/* Matches file names. Its first two groups are the map's column and row. */
typedef struct TsWorldPattern {
    TsOrigin origin;
    const char *expression;
    TsCell multiplier, offset;
    int32_t map_width, map_height; /* 0 for the multiplier */
} TsWorldPattern;

typedef struct TsMapWorld {
    TsOrigin origin;
    TS_LIST(TsWorldMap) maps;
    TS_LIST(TsWorldPattern) patterns;
    bool only_adjacent;
    TS_LIST(TsWorldMap) matched; /* what the patterns found on loading, by name; not saved */
} TsMapWorld;

/* The file of a world without maps. */
TsTiledFile *ts_world_file_new(TsAssets *assets, const char *path);

/* Put it in `maps` with ts_list_insert. */
TsWorldMap *ts_world_map_new(TsTiledFile *file, const char *path, TsRect place);

#endif
