/* A level being played, with or without a window: its world, the run that may steer it, and all
 * that the settings ask to have written of it. */
#ifndef TS_GAME_LEVEL_H
#define TS_GAME_LEVEL_H

#include "asset/assets.h"
#include "game/settings.h"
#include "game/speaker.h"
#include "game/stream.h"
#include "sim/run_play.h"
#include "sim/run_record.h"

typedef struct TsLevel {
    const TsSettings *settings;
    TsLaunch launch; /* the settings' own, completed from the run's header */
    TsAssets *assets;
    TsWorld *world;
    TsSpeaker *speaker;

    TsRun *run; /* NULL when a person plays */
    TsPlayback playback;
    TsRecording recording;
    TsStream trace;
    TsBuffer trace_lines;
} TsLevel;

/* Loads it and writes nothing. `settings` and `files` must outlive it. NULL after an error. */
TsLevel *ts_level_load(const TsSettings *settings, const TsFiles *files, TsReport *report);

/* Opens the sound device and the files to be written. Steps may be taken once it has succeeded. */
bool ts_level_begin(TsLevel *level, TsReport *report);

/* A run's commands take the place of the player's. */
void ts_level_step(TsLevel *level, TsCommand player, TsReport *report);

void ts_level_restart(TsLevel *level);

TsOutcome ts_level_outcome(const TsLevel *level);

/* Whether the program should stop by itself. It never does for a person playing without a limit. */
bool ts_level_is_done(const TsLevel *level);

/* For a level that has begun: writes what is left, and judges the run's expectation. */
void ts_level_end(TsLevel *level, TsReport *report);

void ts_level_free(TsLevel *level);

#endif
