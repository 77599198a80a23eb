/* Goes through a game from each map that it starts on, with all that players may carry, and warns
 * of what would spoil a level: no player, no way to win, a body in a wall or off the map, an exit
 * that leads nowhere, and a door with no key. Maps that do not load are passed over, with the
 * benefit of the doubt. */
#ifndef TS_EDITOR_VERIFY_LEVELS_H
#define TS_EDITOR_VERIFY_LEVELS_H

#include "sim/content.h"

/* Those of `maps` that the game never comes to are each judged as the start of a game. It stops
 * early once `cancelled`, which may be NULL, is set. */
void ts_check_levels(TsProject *project, TsAssets *assets, const TsStrings *maps,
                     const atomic_bool *cancelled, TsReport *report);

/* Adds the objects of the content's map that only lead back: to that map, or to those that the game
 * can come to without passing through it. */
void ts_find_ways_back(const TsContent *content, TsIndex *objects);

#endif
