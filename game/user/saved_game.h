/* A saved game is the players' progress, sim/progress.h, as a file of its own. */
#ifndef TS_GAME_USER_SAVED_GAME_H
#define TS_GAME_USER_SAVED_GAME_H

#include "game/user/store.h"
#include "sim/world.h"

/* NULL when there is none, or it was unusable and has been set aside. */
TsProgress *ts_saved_game_read(TsStore *store, const TsProject *project, TsReport *report);

bool ts_saved_game_write(TsStore *store, const TsWorld *world, TsReport *report);

#endif
