/* What the geometry of cells and that of objects share. */
#ifndef TS_MAP_PLACEMENT_H
#define TS_MAP_PLACEMENT_H

#include "map/map.h"

/* From stored positions to pixels. `map` may be NULL. */
TsAffine ts_position_transform(const TsMap *map);

/* Fits a tile whose picture has the size `own` into `size`, flipped and offset, with the bottom
 * left corner at (0, 0). */
TsAffine ts_tile_placement(TsTileRef tile, TsVec own, TsVec size, bool hexagonal);

#endif
