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

#endif
