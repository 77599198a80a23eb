/* Coordinates in which every map's cells form a plain lattice, so that a step means the same from
 * any cell. They are the cells' own, except where every other row or column is shifted: there, as
 * on an isometric map, x runs down to the right and y down to the left. */
#ifndef TS_EDITOR_TOOLS_LATTICE_H
#define TS_EDITOR_TOOLS_LATTICE_H

#include "editor/document/area.h"
#include "map/geometry.h"

typedef enum TsTurning { TS_FLIP_ACROSS, TS_FLIP_DOWN, TS_TURN_RIGHT, TS_TURN_LEFT } TsTurning;

static inline bool ts_map_is_staggered(const TsMap *map)
{
    return map->orientation == TS_STAGGERED || map->orientation == TS_HEXAGONAL;
}

/* The step between two cells, and the cell that a step leads to. */
TsCell ts_lattice_step(const TsMap *map, TsCell from, TsCell to);
TsCell ts_lattice_move(const TsMap *map, TsCell from, TsCell step);

/* Where a pixel of a layer lies from a cell's centre, in steps. */
TsVec ts_lattice_place(const TsMap *map, TsCell cell, TsVec pixel);

/* Flips are those of the screen. A turn is a quarter, or on a hexagonal map a sixth. */
TsCell ts_lattice_turn(const TsMap *map, TsCell step, TsTurning turn);
uint32_t ts_gid_turned(const TsMap *map, uint32_t gid, TsTurning turn);

/* Appends the TsCells of the thinnest line without gaps, both ends included. */
void ts_lattice_line(const TsMap *map, TsCell from, TsCell to, GArray *cells);

#endif
