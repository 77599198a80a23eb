/* What the command line asks of the game. */
#ifndef TS_GAME_SETTINGS_H
#define TS_GAME_SETTINGS_H

#include "base/options.h"
#include "game/log.h"
#include "sim/runner.h"

/* The strings point into argv, and are NULL when not given. */
typedef struct TsSettings {
    TsLaunch launch;
    bool seeded;
    bool headless, linked;
    bool keeps_runs; /* of each game that a person plays, among the player's files */
    int64_t ticks;   /* -1 for no limit */
    const char *input, *record, *trace, *screenshot, *audio_out;
    const char *replay; /* a run that the editor has asked to see, in the place of `input` */
    const char *language;
    TsLogLevel log_level;
} TsSettings;

/* False when there is nothing to play, as after --help or a wrong call: exit with `status`. */
bool ts_settings_parse(TsSettings *settings, int argc, char **argv, TsExitStatus *status);

/* Whether the game stops by itself, rather than when a person quits. */
static inline bool ts_settings_are_scripted(const TsSettings *settings)
{
    return settings->headless || settings->ticks >= 0 || settings->input ||
           settings->launch.start.bots[0];
}

#endif
