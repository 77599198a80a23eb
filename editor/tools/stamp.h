/* The tiles in hand: any number of them, of one layer or several, each at a step (lattice.h) from
 * the pointer. A zeroed stamp is empty. */
#ifndef TS_EDITOR_TOOLS_STAMP_H
#define TS_EDITOR_TOOLS_STAMP_H

#include "editor/document/map_edits.h"
#include "editor/tools/lattice.h"

/* Gids row after row, as they stand in a tileset. A 0 is a hole. */
typedef struct TsTileBlock {
    int32_t width, height;
    uint32_t *gids;
} TsTileBlock;

typedef struct TsStampTile {
    TsCell step;
    uint32_t gid;   /* 0 erases */
    uint32_t layer; /* among the stamp's */
} TsStampTile;

typedef struct TsStampLayer {
    char *name;
    int32_t id;
} TsStampLayer;

typedef struct TsStamp {
    TS_ARRAY(TsStampTile) tiles;
    TS_ARRAY(TsStampLayer) layers; /* without any, the tiles go to the current layer */
    TsCell home;                   /* the cell from which it would lie where it was taken */
    TsMap *source;                 /* if not NULL, the stamp owns it, and the gids are its */
} TsStamp;

/* Leaves the stamp empty and usable. */
void ts_stamp_clear(TsStamp *stamp);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsStamp, ts_stamp_clear)

TsStamp ts_stamp_of_block(const TsMap *map, TsTileBlock block);

/* The tiles of some layers. It remembers the layers only if there are several. */
TsStamp ts_stamp_of_area(const TsMap *map, const GPtrArray *layers, const TsArea *area);

void ts_stamp_turn(TsStamp *stamp, const TsMap *map, TsTurning turn);

/* A copy with the document's own gids, for which tilesets may be added. */
TsStamp ts_stamp_import(const TsStamp *stamp, TsMapDocument *document, TsReport *report);

/* The tile layer that one of the stamp's stands for: itself or one of its name. May be NULL. */
const TsLayer *ts_stamp_find_layer(const TsStamp *stamp, TsMapDocument *document, size_t index);

/* One layer of a stamp, made ready to cover any area: repeated from the map's origin, so that
 * neighbouring fills join up, or else at random by the tiles' probabilities. */
typedef struct TsPattern {
    int32_t width, height;
    TS_ARRAY(uint32_t) gids;
    TS_ARRAY(double) odds; /* running totals, when it is random */
    uint64_t seed;
} TsPattern;

/* `seed` is 0 for a repeating one. */
TsPattern ts_pattern_of(const TsStamp *stamp, const TsMap *map, size_t layer, uint64_t seed);
void ts_pattern_clear(TsPattern *pattern);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(TsPattern, ts_pattern_clear)

/* TS_KEEP_CELL for a hole. */
uint32_t ts_pattern_at(const TsPattern *pattern, TsCell cell);

/* A TsCellSource for a pattern. */
void ts_pattern_row(TsCell first, uint32_t gids[TS_CHUNK_SIDE], const void *pattern);

/* In [0, 1), and always the same for one seed and cell, so that a preview tells the truth. */
double ts_chance_at(uint64_t seed, TsCell cell);

#endif
