/* Keeps each game that a person plays as a run, in the folder `runs` among the player's files, for
 * a tester to send to the designer. A game's file is written again as it goes on, so it is whole
 * however the program ends. Trouble here is a warning. Zeroed, it keeps nothing. */
#ifndef TS_GAME_USER_KEPT_RUNS_H
#define TS_GAME_USER_KEPT_RUNS_H

#include "game/level.h"
#include "game/user/store.h"

typedef struct TsKeptRuns {
    char *folder;
    size_t count; /* of the runs in it */
    char *path;   /* of the game that is being played; NULL until it is first written */
    int32_t tick; /* up to which that has been written, or else at which it began */
    bool failed;  /* to write, the last time */
} TsKeptRuns;

void ts_kept_runs_open(TsKeptRuns *runs, const TsStore *store, const TsLevel *level);
void ts_kept_runs_close(TsKeptRuns *runs);

/* For a level that has begun another game, or gone on from a saved one. */
void ts_kept_runs_begin(TsKeptRuns *runs, const TsLevel *level);

/* Does nothing unless steps were taken since the last time. */
void ts_kept_runs_write(TsKeptRuns *runs, const TsLevel *level, TsReport *report);

/* Call after each step. It writes now and then. */
void ts_kept_runs_follow(TsKeptRuns *runs, const TsLevel *level, TsReport *report);

#endif
