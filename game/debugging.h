/* What a playtest adds to the game's window: the debugger's keys, picking an entity, and marks for
 * the one that is watched and for held time. Without a playtest these do nothing. */
#ifndef TS_GAME_DEBUGGING_H
#define TS_GAME_DEBUGGING_H

#include <SDL_events.h>

#include "game/flow.h"

/* True for an event that the game is not to see. `to_logical` starts from the window's coordinates.
 */
bool ts_debugging_handle(TsFlow *flow, const SDL_Event *event, TsAffine to_logical);

/* The list's transform starts from the logical resolution. */
void ts_draw_debugging(TsDrawList *list, const TsFlow *flow, TsView view);

#endif
