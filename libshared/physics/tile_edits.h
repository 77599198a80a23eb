/* The cells that changed during play, as a sparse overlay on the map. A zeroed one is empty. */
#ifndef TS_PHYSICS_TILE_EDITS_H
#define TS_PHYSICS_TILE_EDITS_H

#include "base/array.h"

typedef struct TsTileEdit {
    int32_t layer; /* its place among all layers but groups, from back to front */
    int32_t y, x;
    uint32_t gid;
} TsTileEdit;

/* Sorted by layer, row and column. */
typedef TS_ARRAY(TsTileEdit) TsTileEdits;

void ts_tile_edits_set(TsTileEdits *edits, TsTileEdit edit);

/* The cell's gid now, given the one that the map has. */
uint32_t ts_tile_edits_get(const TsTileEdits *edits, int32_t layer, int32_t x, int32_t y,
                           uint32_t original);

/* The place of the first edit at or after a cell. */
size_t ts_tile_edits_from(const TsTileEdits *edits, int32_t layer, int32_t x, int32_t y);

#endif
