#include "game/settings.h"

#include "base/i18n.h"
#include "base/number.h"
#include "sim/run.h"

enum {
    MAP,
    AT,
    PLAYER,
    SEED,
    HEADLESS,
    TICKS,
    INPUT,
    BOT,
    SECOND_BOT,
    RECORD,
    RECORD_RUNS,
    TRACE,
    SCREENSHOT,
    AUDIO_OUT,
    LANGUAGE,
    LOG,
    LINK
};

static const TsOption OPTIONS[] = {
    [MAP] = {"--map", "MAP", N_("play this map instead of the project's first")},
    [AT] = {"--at", "X,Y", N_("start with the player's feet at this map pixel")},
    [PLAYER] = {"--player", "PREFAB", N_("play as this prefab")},
    [SEED] = {"--seed", "N", N_("seed the random numbers")},
    [HEADLESS] = {"--headless", NULL, N_("use no window or sound device, and go at full speed")},
    [TICKS] = {"--ticks", "N", N_("stop after N steps")},
    [INPUT] = {"--input", "FILE", N_("play a run")},
    [BOT] = {"--bot", "FILE.brain", N_("let a brain play as the first player")},
    [SECOND_BOT] = {"--second-bot", "FILE.brain", N_("let a brain play as the second player")},
    [RECORD] = {"--record", "FILE", N_("write what is played as a run")},
    [RECORD_RUNS] = {"--record-runs", NULL,
                     N_("keep every game as a run among the player's files")},
    [TRACE] = {"--trace", "FILE", N_("write each named entity's state after each step")},
    [SCREENSHOT] = {"--screenshot", "FILE.png", N_("write a picture of the last step")},
    [AUDIO_OUT] = {"--audio-out", "FILE.wav", N_("write the sound of the steps played")},
    [LANGUAGE] = {"--language", "CODE", N_("show this language, such as zh_CN")},
    [LOG] = {"--log", "error|warning|info|debug", N_("how much to print; the default is warning")},
    [LINK] = {"--link", NULL, N_("playtest for the editor, over standard input and output")},
};

static const TsUsage USAGE = {
    .program = "tilestage-game",
    .operands = "[PROJECT | MAP]",
    .summary = N_("Plays a Tilestage project or a Tiled map."),
    .most_operands = 1,
    .options = OPTIONS,
    .option_count = TS_COUNT(OPTIONS),
};

static TsExitStatus read_values(TsSettings *settings, const char *const *values)
{
    if (values[AT] && !ts_parse_place(values[AT], &settings->launch.start.at)) {
        return ts_options_refuse(&USAGE, _("--at takes two numbers, such as 64,280, not \"%s\""),
                                 values[AT]);
    }
    if (values[SEED] && !ts_parse_seed(values[SEED], &settings->launch.seed)) {
        return ts_options_refuse(&USAGE, _("--seed takes a whole number from 0, not \"%s\""),
                                 values[SEED]);
    }
    if (values[TICKS] && (!ts_parse_integer(values[TICKS], &settings->ticks) ||
                          settings->ticks < 0 || settings->ticks > INT32_MAX)) {
        return ts_options_refuse(&USAGE, _("--ticks takes a whole number from 0 to %d, not \"%s\""),
                                 INT32_MAX, values[TICKS]);
    }
    if (values[LOG] && !ts_log_parse_level(values[LOG], &settings->log_level)) {
        return ts_options_refuse(&USAGE, _("--log takes error, warning, info or debug, not \"%s\""),
                                 values[LOG]);
    }
    return TS_EXIT_DONE;
}

bool ts_settings_parse(TsSettings *settings, int argc, char **argv, TsExitStatus *status)
{
    TsArguments arguments;
    if (!ts_options_parse(&USAGE, argc, argv, &arguments)) {
        *status = arguments.status;
        return false;
    }
    const char *const *values = arguments.values;
    *settings = (TsSettings){
        .launch = {.path = arguments.operands[0],
                   .map = values[MAP],
                   .start = {.player = values[PLAYER],
                             .placed = values[AT] != NULL,
                             .bots = {values[BOT], values[SECOND_BOT]}}},
        .seeded = values[SEED] != NULL,
        .headless = values[HEADLESS] != NULL,
        .linked = values[LINK] != NULL,
        .keeps_runs = values[RECORD_RUNS] != NULL,
        .ticks = -1,
        .input = values[INPUT],
        .record = values[RECORD],
        .trace = values[TRACE],
        .screenshot = values[SCREENSHOT],
        .audio_out = values[AUDIO_OUT],
        .language = values[LANGUAGE],
        .log_level = TS_LOG_WARNING,
    };
    *status = read_values(settings, values);
    return *status == TS_EXIT_DONE;
}
