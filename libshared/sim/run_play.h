/* Plays a run into a world.
 *
 *     TsCommands commands = ts_playback_commands(&playback, world);
 *     ts_world_step(world, &commands, report, NULL);
 *     ts_playback_compare(&playback, world, report);
 */
#ifndef TS_SIM_RUN_PLAY_H
#define TS_SIM_RUN_PLAY_H

#include "sim/run.h"

/* A player before a step. */
typedef struct TsVitals {
    TsEntity entity;
    double health;
} TsVitals;

/* Plain data, so a copy goes with a snapshot of the world. */
typedef struct TsPlayback {
    const TsRun *run; /* borrowed */
    size_t next;
    TsCommands held;
    bool comparing;
    int32_t agreed; /* the last tick whose hash was right */

    TsVitals vitals[TS_MOST_PLAYERS];
    int32_t hurt_at; /* the first tick at which a player had been hurt, or 0 */
    int hurt_player; /* from 1 */
} TsPlayback;

/* Reports a map, a player or an action that the project lacks, without playing anything. */
void ts_run_check(const TsRun *run, const TsProject *project, TsReport *report);

/* As ts_runner_launch, but a missing map or player is blamed on the line of the run that asks for
 * it. `run` may be NULL. */
TsWorld *ts_run_launch(const TsRun *run, const TsLaunch *launch, const TsFiles *files,
                       TsAssets *assets, TsReport *report);

/* For a world that `launch` has just made. False when the run names actions that the project
 * lacks. Hashes are compared only if the engine, the content and the start are the run's own. */
bool ts_playback_start(TsPlayback *playback, const TsRun *run, const TsWorld *world,
                       const TsLaunch *launch, TsReport *report);

/* For the world's next step. A press and its release at one tick last for that step. */
TsCommands ts_playback_commands(TsPlayback *playback, const TsWorld *world);

/* For a world that has jumped to another tick: goes on from there, and compares no more. */
void ts_playback_skip(TsPlayback *playback, const TsWorld *world);

/* Call after each step. False, with an error, the first time that the world differs from the
 * recorded one. */
bool ts_playback_compare(TsPlayback *playback, const TsWorld *world, TsReport *report);

#endif
