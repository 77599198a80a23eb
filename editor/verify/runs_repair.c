#include "editor/verify/runs_repair.h"

#include "asset/assets.h"
#include "base/i18n.h"
#include "editor/verify/runs_making.h"
#include "editor/verify/solver.h"
#include "sim/run_record.h"

/* Beyond those that the old run went through. */
enum { MOST_NEW_MAPS = 64 };

typedef struct Mending {
    const TsRunBatch *batch;
    TsSolveOptions options;
    GHashTable *solutions; /* by the world that they start in, since tests often share a map */
    TsAssets *assets;

    const TsRun *old;
    TsRunPlayer player; /* its world is at the start of a map, or has won */
    TsRecording recording;
    int32_t delay;     /* of the old input */
    GPtrArray *solved; /* the names of the maps that took the solver */
} Mending;

bool ts_replay_needs_solver(const TsReplay *replay)
{
    return replay->is_played && replay->has_started && replay->outcome != TS_WON &&
           ts_run_expected_outcome(replay->run) == TS_WON;
}

static bool is_through(const TsWorld *world)
{
    return ts_world_game(world)->outcome == TS_WON || ts_world_is_leaving(world);
}

/* Plays one map. `recording` may be NULL. */
static bool play_map(TsWorld *world, const TsRun *run, TsRecording *recording, TsJob *job)
{
    TsPlayback playback = {run};
    ts_playback_skip(&playback, world);
    while (ts_world_game(world)->outcome == TS_PLAYING && !is_through(world) &&
           ts_world_game(world)->tick < ts_run_limit(run) && !job->cancelled) {
        TsCommands commands = ts_playback_commands(&playback, world);
        ts_world_step(world, &commands, NULL, NULL);
        if (recording) {
            ts_recording_add(recording, &commands, world);
        }
    }
    return is_through(world);
}

static bool adopt_if_it_works(Mending *self, const TsRun *run)
{
    TsJob *job = self->batch->job;
    TsWorld *trial = ts_world_clone(self->player.world);
    bool works =
        play_map(trial, run, NULL, job) && play_map(self->player.world, run, &self->recording, job);
    ts_world_free(trial);
    return works;
}

/* The tick at which a run came to its map of that number, from 1 for the second; or -1. */
static int32_t arrival_of(const TsRun *run, int map)
{
    for (size_t i = 0; i < run->lines.count; i++) {
        if (run->lines.items[i].kind == TS_RUN_CONTENT && --map == 0) {
            return run->lines.items[i].tick;
        }
    }
    return -1;
}

static bool try_old_input(Mending *self, int map)
{
    const TsRun *old = self->old;
    int32_t now = ts_world_game(self->player.world)->tick;
    int32_t arrival = arrival_of(old, map);
    int32_t departure = arrival_of(old, map + 1);
    self->delay = arrival < 0 ? self->delay : now - arrival;
    int64_t end = departure < 0 ? ts_run_limit(old) : departure + TS_STEPS_AFTER_A_RUN;
    TsRun delayed = {.ticks = (int32_t)CLAMP(end + self->delay, 1, INT32_MAX)};
    for (size_t i = 0; i < old->lines.count; i++) {
        TsRunLine line = old->lines.items[i];
        if (departure < 0 || line.tick < departure) {
            line.tick = (int32_t)MIN((int64_t)line.tick + self->delay, INT32_MAX);
            ts_array_push(&delayed.lines, line);
        }
    }
    bool works = adopt_if_it_works(self, &delayed);
    ts_array_free(&delayed.lines);
    return works;
}

static bool goes_on(const TsSolveProgress *progress, void *job)
{
    return ts_job_goes_on(job, (size_t)MIN(progress->steps, progress->budget),
                          (size_t)progress->budget);
}

/* The table keeps it. NULL after an error. */
static const TsSolution *solve(Mending *self, TsReport *report)
{
    const TsWorld *world = self->player.world;
    uint64_t key = ts_hash_integer(ts_world_hash(world), world->content->digest);
    TsSolution *solution = g_hash_table_lookup(self->solutions, &key);
    if (!solution) {
        TsLaunch launch = self->player.launch;
        launch.start = world->content->start;
        solution = ts_solve(self->batch->files, &launch, &self->options, report);
        g_hash_table_insert(self->solutions, g_memdup2(&key, sizeof key), solution);
    }
    return solution;
}

static const char *map_of(const Mending *self)
{
    const TsContent *content = self->player.world->content;
    return ts_names_text(&content->names, content->map_name);
}

static bool give_up(const Mending *self, TsRepair *repair, TsFinding finding, const char *why)
{
    *repair = (TsRepair){finding, g_strdup_printf(_("on %s, %s"), map_of(self), why)};
    return false;
}

/* Where every exit of a map leads back, it takes one of those. */
static bool try_solver(Mending *self, TsRepair *repair)
{
    if (g_ptr_array_find_with_equal_func(self->solved, map_of(self), g_str_equal, NULL)) {
        return give_up(self, repair, TS_FINDING_NO_ROUTE,
                       _("no route found: the solver's exits lead back to this map"));
    }
    g_ptr_array_add(self->solved, g_strdup(map_of(self)));
    TsReport report = {0};
    const TsSolution *solution = solve(self, &report);
    TsRun *route = solution && solution->end == TS_SOLVE_WON
                       ? ts_run_from_text(self->old->path, solution->run, NULL)
                       : NULL;
    bool works = route && adopt_if_it_works(self, route);
    if (!solution) {
        give_up(self, repair, TS_FINDING_NONE,
                report.problems.count ? report.problems.items[report.problems.count - 1].cause
                                      : "");
    } else if (!works) {
        g_autofree char *summary = ts_solution_summary(solution);
        give_up(
            self, repair, TS_FINDING_NO_ROUTE,
            route
                ? _("no route found: the one that wins this map by itself fails in the whole game")
                : summary);
    }
    ts_run_free(route);
    ts_report_free(&report);
    return works;
}

/* A map that cannot be loaded has been reported by the test itself. */
static bool win_the_game(Mending *self, TsRepair *repair)
{
    for (int map = 0;
         arrival_of(self->old, MAX(map - MOST_NEW_MAPS, 1)) >= 0 || map <= MOST_NEW_MAPS; map++) {
        if (!try_old_input(self, map) &&
            (self->batch->job->cancelled || !try_solver(self, repair))) {
            return false;
        }
        if (ts_world_game(self->player.world)->outcome == TS_WON) {
            return true;
        }
        if (!ts_runner_follow(&self->player.world, NULL)) {
            return false;
        }
    }
    return give_up(self, repair, TS_FINDING_NO_ROUTE, _("no route found: the maps never end"));
}

/* The first of the old expectations that the route does not meet, to g_free; or NULL. */
static char *judge_route(const Mending *self, const char *text)
{
    TsReport report = {0};
    TsRun *run = ts_run_from_text(self->old->path, text, NULL);
    TsRunPlayer player = {0};
    if (run && ts_run_player_start(&player, run, self->batch->files, self->assets,
                                   self->batch->project, NULL)) {
        while (!self->batch->job->cancelled && ts_run_player_step(&player, NULL)) {
        }
        ts_playback_judge(&player.playback, player.world, &report);
    }
    char *cause = report.problems.count ? g_strdup(report.problems.items[0].cause) : NULL;
    ts_world_free(player.world);
    ts_run_free(run);
    ts_report_free(&report);
    return cause;
}

static void offer_route(Mending *self, TsRepair *repair)
{
    TsBuffer recorded = {0};
    ts_recording_write(&self->recording, self->player.world, &self->player.launch, &recorded);
    repair->finding = TS_FINDING_STALE;
    repair->route = ts_run_text_expecting(ts_buffer_text(&recorded), self->old->expectations.items,
                                          self->old->expectations.count);
    ts_buffer_free(&recorded);

    g_ptr_array_add(self->solved, NULL);
    g_autofree char *maps = g_strjoinv(", ", (char **)self->solved->pdata);
    TsClockText time = ts_clock_text(ts_world_game(self->player.world)->tick);
    g_autofree char *news =
        *maps ? g_strdup_printf(_("the recording is stale: with the solver's route through %s, the "
                                  "game is won in %s"),
                                maps, time.text)
              : g_strdup_printf(_("the recording is stale: with its input timed to the start of "
                                  "each map, the game is won in %s"),
                                time.text);
    g_autofree char *unmet = judge_route(self, repair->route);
    repair->text = unmet
                       ? g_strdup_printf(_("%s; that route still fails the test: %s"), news, unmet)
                       : g_steal_pointer(&news);
}

static void examine(Mending *self, TsReplay *replay)
{
    g_autoptr(GPtrArray) solved = g_ptr_array_new_with_free_func(g_free);
    self->old = replay->run;
    self->solved = solved;
    self->delay = 0;
    if (ts_run_player_start(&self->player, self->old, self->batch->files, self->assets,
                            self->batch->project, NULL) &&
        win_the_game(self, &replay->repair)) {
        offer_route(self, &replay->repair);
    }
    ts_recording_free(&self->recording);
    ts_world_free(self->player.world);
    replay->is_examined = !self->batch->job->cancelled;
}

void ts_repair_all(const TsRunBatch *batch, int64_t budget)
{
    Mending mending = {
        batch,
        {.budget = budget,
         .threads = batch->threads,
         .on_progress = goes_on,
         .context = batch->job},
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free,
                              (GDestroyNotify)ts_solution_free),
        ts_assets_new(batch->files),
    };
    for (guint i = 0; i < batch->replays->len; i++) {
        TsReplay *replay = batch->replays->pdata[i];
        if (ts_replay_needs_solver(replay) && ts_job_goes_on(batch->job, 0, 1)) {
            examine(&mending, replay);
        }
        if (replay->is_examined && batch->on_ready) {
            batch->on_ready(replay, batch->context);
        }
    }
    g_hash_table_unref(mending.solutions);
    ts_assets_free(mending.assets);
}
