/* Chooses the tiles of a Wang set. Say what is to have the colour, then ask for the edits, which
 * include any tiles further out that must change to make a transition.
 *
 * A set whose tiles are each either all of one terrain or have open sides, as the ground of a
 * side-view level has, is a blob: its cells are painted one by one and join their neighbours. */
#ifndef TS_EDITOR_TOOLS_TERRAIN_H
#define TS_EDITOR_TOOLS_TERRAIN_H

#include "editor/document/map_edits.h"
#include "editor/tools/lattice.h"

/* One colour of one set of a map's tileset. A zeroed choice is none. */
typedef struct TsTerrainChoice {
    uint32_t first_gid;
    size_t set;
    int32_t color; /* from 1; 0 erases */
} TsTerrainChoice;

typedef struct TsTerrainPainter TsTerrainPainter;

/* NULL when the map has no such terrain. Old files' terrains count as the set after the last. */
const TsTerrain *ts_terrain_of(const TsMap *map, TsTerrainChoice choice);

/* Every terrain of the map, as TsTerrainChoice. */
GArray *ts_terrain_choices(const TsMap *map);
const char *ts_terrain_set_name(const TsMap *map, TsTerrainChoice choice);

/* The uint32_t gids of the tiles that have any of it, starting with one that has the most. */
GArray *ts_terrain_tiles(const TsMap *map, TsTerrainChoice choice);

/* The colour that the tile in a cell has at `place`, as ts_lattice_place gives it. */
TsTerrainChoice ts_terrain_at(const TsMap *map, const TsLayer *layer, TsCell cell, TsVec place);

/* The choice must be of a set that exists. All that is painted lies within 2^28 steps of `near`. */
TsTerrainPainter *ts_terrain_painter_new(const TsMap *map, const TsLayer *layer,
                                         TsTerrainChoice choice, TsCell near, uint64_t seed);
void ts_terrain_painter_free(TsTerrainPainter *painter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TsTerrainPainter, ts_terrain_painter_free)

void ts_terrain_paint_cell(TsTerrainPainter *painter, TsCell cell);

/* The corner or edge of a cell that is nearest to `place`, of those that the set has. */
void ts_terrain_paint_place(TsTerrainPainter *painter, TsCell cell, TsVec place);

/* For a stroke that goes from a cell to one beside it. False when the set has more than edges,
 * and places are to be painted instead. */
bool ts_terrain_paint_crossing(TsTerrainPainter *painter, TsCell from, TsCell to);

/* Gives TsCellEdits for every cell concerned, changed or not. Call it once. `job` may be NULL. */
GArray *ts_terrain_solve(TsTerrainPainter *painter, TsJob *job);

#endif
