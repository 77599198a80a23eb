/* A Wang set made ready for painting: each tile in each way that it may be turned. */
#ifndef TS_EDITOR_TOOLS_WANG_H
#define TS_EDITOR_TOOLS_WANG_H

#include "editor/tools/terrain.h"

enum { TS_WANG_SLOTS = 8, TS_MOST_WANG_COLORS = 255 };

/* Clockwise from the top edge; the odd ones are corners. */
typedef struct TsWangColors {
    uint8_t at[TS_WANG_SLOTS];
} TsWangColors;

typedef struct TsWangPiece {
    TsWangColors colors;
    uint32_t gid;
    double odds;
    bool shunned; /* it is turned, and the tileset prefers those that are not */
} TsWangPiece;

typedef struct TsWang {
    TsWangType type;
    bool blob;
    size_t color_count; /* with 0, which is no terrain */
    TS_ARRAY(TsWangPiece) pieces;
    TsIndex by_gid;     /* the unturned pieces */
    uint8_t *distances; /* how many transitions lie between each two colours */
} TsWang;

/* From a cell's centre to each slot, in half steps; also the step to the cell beyond it. */
extern const TsCell TS_WANG_WAYS[TS_WANG_SLOTS];

TsWang ts_wang_of(const TsMap *map, TsTerrainChoice choice);
void ts_wang_clear(TsWang *wang);

/* False when the tile is not in the set. */
bool ts_wang_colors(const TsWang *wang, uint32_t gid, TsWangColors *colors);

/* The slot that is nearest to a place (lattice.h), or -1 for the middle of a mixed tile. */
int ts_wang_slot(const TsWang *wang, TsVec place);

static inline bool ts_wang_uses(const TsWang *wang, int slot)
{
    return wang->type == TS_WANG_MIXED || (wang->type == TS_WANG_CORNER) == (slot % 2 == 1);
}

#endif
