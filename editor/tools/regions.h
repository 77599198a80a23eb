/* The areas that tools fill and select. */
#ifndef TS_EDITOR_TOOLS_REGIONS_H
#define TS_EDITOR_TOOLS_REGIONS_H

#include "editor/tools/lattice.h"

/* The cells that hold the same tile as `from` and are joined to it by edges. Unless it is empty,
 * `limit` confines them. On an infinite map, empty cells end with the used chunks. */
TsArea ts_region_joined(const TsMap *map, const TsLayer *layer, TsCell from, const TsArea *limit);

/* All that hold the same tile, joined or not. */
TsArea ts_region_alike(const TsMap *map, const TsLayer *layer, TsCell from);

/* The cells between two corners, or the ellipse within those. `even` makes the sides equal. */
TsArea ts_region_between(TsCell from, TsCell to, bool even, bool oval);

#endif
