/* A level being played, with or without a window: its world, the run that may steer it, and all
 * that the settings ask to have written of it. */
#ifndef TS_GAME_LEVEL_H
#define TS_GAME_LEVEL_H

#include "asset/assets.h"
#include "game/settings.h"
#include "game/speaker.h"
#include "game/stream.h"
#include "link/probe.h"
#include "sim/bot.h"
#include "sim/run_play.h"
#include "sim/run_record.h"

/* Seconds of loading beyond which a player should be told to wait. */
#define TS_NOTICEABLE_LOAD 0.25

typedef struct TsRewind TsRewind;

typedef struct TsLevel {
    const TsSettings *settings;
    TsLaunch launch; /* the settings' own, completed from the run's header */
    TsAssets *assets;
    TsProject *project;
    TsWorld *world;
    double load_seconds; /* that the last world took */
    uint32_t reloads;
    TsSpeaker *speaker; /* into a file, or NULL */
    TsProfile *profile; /* may be set, to have the steps timed */
    TsProbe *probe;     /* may be set, by a playtest */
    TsRewind *rewind;   /* likewise */
    bool is_resumed;    /* from a saved game */

    TsRun *run; /* NULL when a person plays */
    TsPlayback playback;
    bool is_taken_over; /* from the run of a replay, by a person */
    TsBot bots[TS_MOST_PLAYERS];
    TsRecording recording;
    TsStream trace;
    TsBuffer trace_lines;
} TsLevel;

/* Loads it and writes nothing. `settings` and `files` must outlive it. NULL after an error. */
TsLevel *ts_level_load(const TsSettings *settings, const TsFiles *files, TsReport *report);

/* Opens the files to be written. Steps may be taken once it has succeeded. */
bool ts_level_begin(TsLevel *level, TsReport *report);

/* Whether a person has asked for the project as a whole, which begins at its title screen. */
bool ts_level_is_whole_game(const TsLevel *level);

/* A run's commands take the place of the players', and a bot's of its own player's. */
void ts_level_step(TsLevel *level, const TsCommands *players, TsReport *report);

/* False while a debugger holds it. */
bool ts_level_may_step(const TsLevel *level);

/* Takes up the edits to its files, as sim/reload.h does. False after an error, which leaves the
 * world. */
bool ts_level_reload(TsLevel *level, TsReport *report);

/* Begins a new game on a map, or with NULL as it was launched. After an error, this and the next
 * two leave the old world. */
bool ts_level_restart(TsLevel *level, const char *map, TsReport *report);

bool ts_level_resume(TsLevel *level, const TsProgress *progress, TsReport *report);

/* For a world that is leaving, before its next step. */
bool ts_level_travel(TsLevel *level, TsReport *report);

/* For a world that has been put back to another tick. */
void ts_level_note_jump(TsLevel *level);

bool ts_level_follows_run(const TsLevel *level);

/* The editor's replay has no more input, so any further step is a person's. */
bool ts_level_ends_replay(const TsLevel *level);

/* Whether a run or a bot gives the first player's commands. */
bool ts_level_plays_itself(const TsLevel *level);

TsOutcome ts_level_outcome(const TsLevel *level);

/* Whether the program should stop by itself. It never does for a person playing without a limit. */
bool ts_level_is_done(const TsLevel *level);

/* For a level that has begun: writes what is left, and judges the run's expectation. */
void ts_level_end(TsLevel *level, TsReport *report);

void ts_level_free(TsLevel *level);

#endif
