/* Runs a map in the game, as a child process that is sent every edit, and is debugged. Nothing here
 * waits for the game. What it says goes to the workbench's messages, and the workbench announces
 * TS_CHANGE_PLAYTEST when the state changes.
 *
 * The variable TILESTAGE_GAME_FLAGS holds more arguments for the game, quoted as for a shell. */
#ifndef TS_EDITOR_DOCUMENT_PLAYTEST_H
#define TS_EDITOR_DOCUMENT_PLAYTEST_H

#include "editor/document/workbench.h"

typedef enum TsPlayState { TS_PLAY_IDLE, TS_PLAY_STARTING, TS_PLAY_RUNNING } TsPlayState;

typedef struct TsPlaytest TsPlaytest;

/* `program` is the game's. */
TsPlaytest *ts_playtest_new(TsWorkbench *workbench, const char *program);

/* Kills any game that is still there. */
void ts_playtest_free(TsPlaytest *self);

/* The one that was made for it, or NULL. */
TsPlaytest *ts_workbench_playtest(TsWorkbench *workbench);

TsPlayState ts_playtest_state(const TsPlaytest *self);

typedef struct TsPlayPlan {
    const char *map; /* NULL for the project, from its title screen */
    bool placed;
    TsVec at; /* the first player's feet, when `placed` */

    /* A run to replay, until a person takes over: its path, or else its text. It names the map, and
     * the rest above is not needed. */
    const char *run, *run_text;
    bool is_held; /* it opens paused, after `tick` steps */
    int tick;
} TsPlayPlan;

/* Stops the last game, and starts another. */
void ts_playtest_start(TsPlaytest *self, TsPlayPlan plan);

/* Asks the game to quit, and kills it if it has not after a moment. */
void ts_playtest_stop(TsPlaytest *self);

/* The input of the last playtest as the text of a run, without expectations, to g_free. It lasts
 * after the game has ended. NULL before its first step, and when it went on from a saved game. */
char *ts_playtest_recording(const TsPlaytest *self);

#endif
