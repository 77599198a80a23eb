#include "game/level.h"

#include <inttypes.h>

#include "base/i18n.h"
#include "base/path.h"
#include "game/clock.h"
#include "game/rewind.h"
#include "sim/reload.h"
#include "sim/run_judge.h"
#include "sim/trace.h"

enum { STEPS_FOR_A_BOT = 60 * 60 * TS_TICKS_PER_SECOND };

static bool names_a_map(const TsFiles *files, const char *path)
{
    return path && ts_files_kind(files, path) != TS_FILE_FOLDER &&
           !ts_path_has_extension(path, ".tilestage");
}

/* The command line wins over the run's header. */
static TsLaunch choose_launch(const TsSettings *settings, const TsRun *run, const TsFiles *files)
{
    TsLaunch launch = settings->launch;
    const TsLaunch *recorded = run ? &run->launch : &settings->launch;
    if (!launch.map && !names_a_map(files, launch.path)) {
        launch.map = recorded->map;
        launch.start.progress = recorded->start.progress;
    }
    launch.onward = recorded->onward;
    launch.without_enemies = recorded->without_enemies;
    if (!launch.start.placed) {
        launch.start.placed = recorded->start.placed;
        launch.start.at = recorded->start.at;
    }
    launch.start.player = launch.start.player ? launch.start.player : recorded->start.player;
    launch.seed = settings->seeded ? launch.seed : recorded->seed;
    if (!launch.path) {
        char *project_here = ts_project_locate(files, ".");
        bool map_alone = launch.map && !project_here;
        launch.path = map_alone ? launch.map : ".";
        launch.map = map_alone ? NULL : launch.map;
        free(project_here);
    }
    return launch;
}

static bool start_playback(TsLevel *level, TsReport *report)
{
    return !level->run ||
           ts_playback_start(&level->playback, level->run, level->world, &level->launch, report);
}

TsLevel *ts_level_load(const TsSettings *settings, const TsFiles *files, TsReport *report)
{
    TsLevel *level = TS_NEW(TsLevel);
    double start = ts_now();
    level->settings = settings;
    level->assets = ts_assets_new(files);
    const char *input = settings->replay ? settings->replay : settings->input;
    level->run = input ? ts_run_read(files, input, report) : NULL;
    if (level->run || !input) {
        level->launch = choose_launch(settings, level->run, files);
        level->world = ts_run_launch(level->run, &level->launch, files, level->assets, report);
    }
    if (!level->world || !start_playback(level, report)) {
        ts_level_free(level);
        return NULL;
    }
    level->project = ts_project_share(level->world->content->project);
    level->load_seconds = ts_now() - start;
    return level;
}

/* So that a mistyped folder is found before the game is played, not after. */
static bool check_destination(const char *path, TsReport *report)
{
    if (!path) {
        return true;
    }
    char *folder = ts_path_folder(path);
    bool exists = ts_disk_kind(folder) == TS_FILE_FOLDER;
    free(folder);
    return exists ||
           ts_fail(report, path, 0, _("cannot write the file: its folder does not exist"));
}

bool ts_level_begin(TsLevel *level, TsReport *report)
{
    const TsSettings *settings = level->settings;
    if (!check_destination(settings->record, report) ||
        !check_destination(settings->screenshot, report) ||
        !ts_stream_open(&level->trace, settings->trace, report)) {
        return false;
    }
    if (settings->audio_out) {
        level->speaker =
            ts_speaker_open_file(level->project, settings->audio_out, level->launch.seed, report);
    }
    return level->speaker || !settings->audio_out;
}

bool ts_level_is_whole_game(const TsLevel *level)
{
    const TsLaunch *launch = &level->settings->launch;
    return !ts_settings_are_scripted(level->settings) && !level->run && !launch->map &&
           !launch->start.placed && !names_a_map(level->project->files, launch->path);
}

static void write_trace(TsLevel *level)
{
    ts_buffer_truncate(&level->trace_lines, 0);
    ts_trace_step(level->world, &level->trace_lines);
    ts_stream_write(&level->trace, level->trace_lines.data, level->trace_lines.size);
    if (!level->settings->headless) {
        ts_stream_flush(&level->trace);
    }
}

static void step_world(TsLevel *level, const TsCommands *commands, TsReport *report)
{
    TsProbe *probe = level->probe;
    if (!probe) {
        ts_world_step(level->world, commands, report, level->profile);
        return;
    }
    if (level->rewind) {
        ts_rewind_before_step(level, commands);
    }
    ts_probe_before_step(probe, level->world);
    ts_world_step(level->world, commands, report, &probe->profile);
    ts_probe_after_step(probe);
    if (level->rewind) {
        ts_rewind_after_step(level);
    }
    for (size_t i = 0; level->profile && i < TS_MOST_SYSTEMS; i++) {
        level->profile->spent[i] += probe->profile.spent[i];
    }
}

bool ts_level_may_step(const TsLevel *level)
{
    return !level->probe || !level->probe->is_paused || level->probe->steps_owed;
}

static void free_bots(TsLevel *level)
{
    for (int seat = 0; seat < TS_MOST_PLAYERS; seat++) {
        ts_bot_free(&level->bots[seat]);
    }
}

/* The button that brings the game's window to the front may well be the one for attacking. */
static bool takes_over(const TsCommands *players)
{
    bool moves = false;
    for (int action = TS_ACTION_LEFT; action <= TS_ACTION_JUMP; action++) {
        moves |= players->players[0].actions[action] > TS_FULLY_PRESSED / 2;
    }
    return moves;
}

bool ts_level_follows_run(const TsLevel *level)
{
    return level->run && !level->is_taken_over;
}

bool ts_level_ends_replay(const TsLevel *level)
{
    return level->settings->replay && ts_level_follows_run(level) &&
           ts_world_game(level->world)->tick >= ts_run_limit(level->run);
}

void ts_level_note_jump(TsLevel *level)
{
    free_bots(level);
    level->reloads++;
    if (level->run) {
        ts_playback_skip(&level->playback, level->world);
    }
}

void ts_level_step(TsLevel *level, const TsCommands *players, TsReport *report)
{
    level->is_taken_over |=
        (level->settings->replay && takes_over(players)) || ts_level_ends_replay(level);
    TsCommands commands = ts_level_follows_run(level)
                              ? ts_playback_commands(&level->playback, level->world)
                              : *players;
    for (int seat = 0; seat < TS_MOST_PLAYERS; seat++) {
        if (level->launch.start.bots[seat]) {
            level->bots[seat].seat = seat;
            commands.players[seat] = ts_bot_command(&level->bots[seat], level->world, report);
        }
    }
    step_world(level, &commands, report);
    ts_speaker_step(level->speaker, level->world, report);
    if (ts_level_follows_run(level)) {
        ts_playback_compare(&level->playback, level->world, report);
    }
    if (level->settings->record || level->settings->keeps_runs || level->rewind) {
        ts_recording_add(&level->recording, &commands, level->world);
    }
    if (level->settings->trace) {
        write_trace(level);
    }
}

bool ts_level_plays_itself(const TsLevel *level)
{
    return ts_level_follows_run(level) || level->launch.start.bots[0];
}

/* `world` may be NULL, and was asked for at `start`. */
static bool change_world(TsLevel *level, TsWorld *world, double start)
{
    if (world && level->probe) {
        ts_probe_leave_world(level->probe, NULL);
    }
    if (world) {
        ts_world_free(level->world);
        level->world = world;
        level->load_seconds = ts_now() - start;
    }
    return world != NULL;
}

bool ts_level_reload(TsLevel *level, TsReport *report)
{
    TsWorld *world = ts_world_reload(level->world, report);
    if (!world) {
        return false;
    }
    if (level->probe) {
        ts_probe_leave_world(level->probe, world);
        ts_probe_take_breakpoints(level->probe);
    }
    free_bots(level);
    ts_world_free(level->world);
    level->world = world;
    level->playback.comparing = false;
    level->reloads++;
    return true;
}

static bool relaunch(TsLevel *level, const TsLaunch *launch, TsReport *report)
{
    double start = ts_now();
    if (!change_world(level, ts_runner_launch(level->project->files, level->assets, launch, report),
                      start)) {
        return false;
    }
    if (level->rewind) {
        ts_rewind_note_new_game(level->rewind);
    }
    level->is_taken_over = level->settings->replay != NULL;
    level->is_resumed = launch->start.progress != NULL;
    ts_recording_free(&level->recording);
    ts_speaker_hush(level->speaker);
    return true;
}

bool ts_level_restart(TsLevel *level, const char *map, TsReport *report)
{
    /* A player expects each game to be another. A designer expects a map to repeat itself. */
    if (ts_level_is_whole_game(level) && !level->settings->seeded) {
        level->launch.seed = (uint32_t)ts_hash_number(TS_HASH_SEED, ts_now());
    }
    TsLaunch launch = level->launch;
    char *named = map ? ts_disk_absolute(map) : NULL;
    launch.map = named ? named : launch.map;
    launch.onward |= named != NULL;
    bool started = relaunch(level, &launch, report);
    free(named);
    return started;
}

bool ts_level_resume(TsLevel *level, const TsProgress *progress, TsReport *report)
{
    TsLaunch launch = level->launch;
    launch.start.progress = progress;
    return relaunch(level, &launch, report);
}

bool ts_level_travel(TsLevel *level, TsReport *report)
{
    double start = ts_now();
    bool arrived = change_world(level, ts_runner_travel(level->world, report), start);
    ts_log(TS_LOG_INFO, "map %s",
           ts_names_text(&level->world->content->names, level->world->content->map_name));
    return arrived;
}

TsOutcome ts_level_outcome(const TsLevel *level)
{
    return ts_world_game(level->world)->outcome;
}

bool ts_level_is_done(const TsLevel *level)
{
    int64_t limit = level->settings->ticks;
    if (limit < 0) {
        limit = level->run ? ts_run_limit(level->run) : TS_STEPS_AFTER_A_RUN;
        limit = level->launch.start.bots[0] && limit < STEPS_FOR_A_BOT ? STEPS_FOR_A_BOT : limit;
    }
    return ts_settings_are_scripted(level->settings) &&
           (ts_level_outcome(level) != TS_PLAYING || ts_world_game(level->world)->tick >= limit);
}

static void write_recording(const TsLevel *level, const char *path, TsReport *report)
{
    TsBuffer text = {0};
    ts_recording_write(&level->recording, level->world, &level->launch, &text);
    ts_disk_write_buffer(path, &text, report);
    ts_buffer_free(&text);
}

void ts_level_end(TsLevel *level, TsReport *report)
{
    const TsSettings *settings = level->settings;
    ts_stream_close(&level->trace, report);
    ts_speaker_close(level->speaker, report);
    level->speaker = NULL;
    if (settings->record) {
        write_recording(level, settings->record, report);
    }
    if (level->run && !settings->replay) {
        ts_playback_judge(&level->playback, level->world, report);
    }
    if (ts_settings_are_scripted(level->settings)) {
        printf("tick %d hash %016" PRIx64 " outcome %s\n", (int)ts_world_game(level->world)->tick,
               ts_world_hash(level->world), ts_outcome_name(ts_level_outcome(level)));
    }
}

void ts_level_free(TsLevel *level)
{
    if (!level) {
        return;
    }
    ts_stream_close(&level->trace, NULL);
    ts_buffer_free(&level->trace_lines);
    ts_recording_free(&level->recording);
    ts_rewind_free(level->rewind);
    ts_run_free(level->run);
    free_bots(level);
    if (level->world) {
        ts_world_free(level->world);
    }
    ts_project_free(level->project);
    ts_assets_free(level->assets);
    free(level);
}
