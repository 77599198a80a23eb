/* Finds what a body would stand on in the game, on a map of square cells. */
#ifndef TS_EDITOR_TOOLS_GROUND_H
#define TS_EDITOR_TOOLS_GROUND_H

#include "physics/collision_map.h"

/* The y of the feet of a body that wide, in the middle of the cell that holds `at`. That is the
 * surface of the ground at `at`, or of ground in that cell or within `depth` cells below, or else
 * the floor of the cell. */
double ts_ground_level(const TsMap *map, const TsCollisionMap *collision, TsVec at, double width,
                       int depth);

#endif
