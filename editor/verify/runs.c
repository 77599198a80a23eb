#include "editor/verify/runs.h"

#include "asset/assets.h"
#include "base/i18n.h"
#include "base/path.h"

enum { TICKS_BETWEEN_LOOKS = 64 };

char *ts_runs_folder(const TsProject *project)
{
    return ts_path_join(project->folder, "runs");
}

void ts_list_runs(const TsProject *project, TsStrings *paths)
{
    g_autofree char *folder = ts_runs_folder(project);
    ts_files_list(project->files, folder, ".run", paths);
}

TsRun *ts_run_from_text(const char *path, const char *text, TsReport *report)
{
    TsFiles *files = ts_files_new("");
    ts_files_overlay(files, path, text, strlen(text));
    TsRun *run = ts_run_read(files, path, report);
    ts_files_free(files);
    return run;
}

bool ts_run_player_start(TsRunPlayer *player, const TsRun *run, const TsFiles *files,
                         TsAssets *assets, const char *project, TsReport *report)
{
    *player = (TsRunPlayer){run->launch};
    player->launch.path = project;
    player->world = ts_run_launch(run, &player->launch, files, assets, report);
    return player->world &&
           ts_playback_start(&player->playback, run, player->world, &player->launch, report);
}

bool ts_run_player_step(TsRunPlayer *player, TsReport *report)
{
    const TsGame *game = ts_world_game(player->world);
    if (game->outcome != TS_PLAYING || game->tick >= ts_run_limit(player->playback.run) ||
        !ts_runner_follow(&player->world, report)) {
        return false;
    }
    player->commands = ts_playback_commands(&player->playback, player->world);
    ts_world_step(player->world, &player->commands, report, NULL);
    ts_playback_compare(&player->playback, player->world, report);
    return true;
}

TsReplay *ts_replay_new(const char *path, TsReplayPurpose purpose)
{
    TsReplay *replay = g_atomic_rc_box_new0(TsReplay);
    replay->path = g_strdup(path);
    replay->purpose = purpose;
    return replay;
}

TsReplay *ts_replay_ref(TsReplay *replay)
{
    return g_atomic_rc_box_acquire(replay);
}

static void clear_replay(gpointer data)
{
    TsReplay *replay = data;
    g_free(replay->path);
    ts_run_free(replay->run);
    ts_report_free(&replay->report);
    ts_array_free(&replay->problem_ticks);
    ts_trail_free(&replay->trail);
    g_free(replay->repair.text);
    g_free(replay->repair.route);
}

void ts_replay_unref(TsReplay *replay)
{
    g_atomic_rc_box_release_full(replay, clear_replay);
}

GPtrArray *ts_replays_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)ts_replay_unref);
}

const TsMark *ts_replay_first_death(const TsReplay *replay)
{
    for (size_t i = 0; i < replay->trail.marks.count; i++) {
        if (replay->trail.marks.items[i].kind == TS_MARK_DEATH) {
            return &replay->trail.marks.items[i];
        }
    }
    return NULL;
}

int32_t ts_replay_failed_at(const TsReplay *replay)
{
    int32_t first = -1;
    for (size_t i = 0; i < replay->problem_ticks.count; i++) {
        int32_t tick = replay->problem_ticks.items[i];
        if (replay->report.problems.items[i].severity == TS_ERROR && tick >= 0) {
            first = first < 0 ? tick : MIN(first, tick);
        }
    }
    return first;
}

TsClockText ts_clock_text(int32_t ticks)
{
    TsClockText clock;
    int tenths = ts_floor(ticks * 10.0 / TS_TICKS_PER_SECOND + 0.5);
    g_snprintf(clock.text, sizeof clock.text, "%d:%02d.%d", tenths / 600, tenths / 10 % 60,
               tenths % 10);
    return clock;
}

/* What the threads of a batch share. */
typedef struct Crew {
    const TsRunBatch *batch;
    GPtrArray *queue; /* the longest first, so that no thread is left alone with it at the end */
    atomic_uint taken;
    atomic_size_t ticks_done;
    size_t ticks_in_all;
    GMutex lock;
    GCond has_news;
} Crew;

static size_t length_of(const TsReplay *replay)
{
    const TsRun *run = replay->run;
    int64_t first = run && run->saved_game ? run->saved_game->tick : 0;
    return run ? (size_t)MAX(ts_run_limit(run) - first, 0) : 0;
}

static void date_new_problems(TsReplay *replay, int32_t tick)
{
    while (replay->problem_ticks.count < replay->report.problems.count) {
        ts_array_push(&replay->problem_ticks, tick);
    }
}

/* An hour's marks of every enemy would take megabytes for each tester. */
static void keep_players(TsTrail *kept, TsTrail *trail)
{
    size_t count = 0;
    for (size_t i = 0; i < trail->marks.count; i++) {
        TsMark mark = trail->marks.items[i];
        if (mark.kind == TS_MARK_MAP || (mark.player && mark.kind != TS_MARK_STATE)) {
            trail->marks.items[count++] = mark;
        }
    }
    trail->marks.count = count;
    ts_trail_copy(kept, trail);
}

static TsKinship kinship_of(const TsRun *run, bool is_alike)
{
    return !run->engine || !run->digest       ? TS_KIN_UNKNOWN
           : run->engine != TS_ENGINE_VERSION ? TS_KIN_OTHER_ENGINE
           : is_alike                         ? TS_KIN_SAME
                                              : TS_KIN_OTHER_CONTENT;
}

/* False when it was cancelled. */
static bool play_through(Crew *crew, TsReplay *replay, TsRunPlayer *player)
{
    TsTrail trail = {0};
    size_t counted = 0;
    bool goes_on = true;
    replay->first_tick = ts_world_game(player->world)->tick;
    do {
        replay->ticks = ts_world_game(player->world)->tick;
        date_new_problems(replay, replay->ticks);
        ts_trail_note(&trail, player->world);
        if ((size_t)(replay->ticks - replay->first_tick) >= counted + TICKS_BETWEEN_LOOKS) {
            counted += TICKS_BETWEEN_LOOKS;
            crew->ticks_done += TICKS_BETWEEN_LOOKS;
            goes_on = ts_job_goes_on(crew->batch->job, crew->ticks_done, crew->ticks_in_all);
        }
    } while (goes_on && ts_run_player_step(player, &replay->report));
    date_new_problems(replay, replay->ticks);
    crew->ticks_done += length_of(replay) - counted;
    replay->outcome = ts_world_game(player->world)->outcome;
    replay->kinship = kinship_of(replay->run, player->playback.comparing);
    keep_players(&replay->trail, &trail);
    ts_trail_free(&trail);
    return goes_on;
}

static void judge(TsReplay *replay, const TsRunPlayer *player)
{
    const TsRun *run = replay->run;
    for (size_t i = 0; replay->has_started && i < run->expectations.count; i++) {
        int32_t tick = 0;
        ts_playback_meets(&player->playback, player->world, &run->expectations.items[i], &tick,
                          &replay->report);
        date_new_problems(replay, tick);
    }
    if (!run->expectations.count) {
        ts_report_add(&replay->report, TS_ERROR, replay->path, 0,
                      _("a test needs an expectation, such as the line \"expect won\""));
    }
}

static bool play(Crew *crew, TsReplay *replay, TsAssets *assets)
{
    gint64 start = g_get_monotonic_time();
    TsRunPlayer player = {0};
    bool has_started =
        replay->run && ts_run_player_start(&player, replay->run, crew->batch->files, assets,
                                           crew->batch->project, &replay->report);
    replay->has_started = has_started;
    date_new_problems(replay, -1);
    bool is_whole = !has_started || play_through(crew, replay, &player);
    if (replay->run && replay->purpose == TS_REPLAY_AS_TEST) {
        judge(replay, &player);
    }
    date_new_problems(replay, -1);
    ts_world_free(player.world);
    replay->passed = replay->has_started && !ts_report_errors(&replay->report);
    replay->seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    return is_whole;
}

static gpointer work(gpointer data)
{
    Crew *crew = data;
    for (guint i = 0; (i = crew->taken++) < crew->queue->len;) {
        TsReplay *replay = crew->queue->pdata[i];
        /* Assets of its own, so that what it reports does not depend on what was played before. */
        TsAssets *assets = ts_assets_new(crew->batch->files);
        bool is_whole = !crew->batch->job->cancelled && play(crew, replay, assets);
        ts_assets_free(assets);
        g_mutex_lock(&crew->lock);
        replay->is_played = is_whole;
        g_cond_signal(&crew->has_news);
        g_mutex_unlock(&crew->lock);
    }
    return NULL;
}

static int longest_first(gconstpointer a, gconstpointer b)
{
    size_t first = length_of(*(TsReplay *const *)a);
    size_t second = length_of(*(TsReplay *const *)b);
    return (first < second) - (first > second);
}

static void tell_in_order(Crew *crew)
{
    const TsRunBatch *batch = crew->batch;
    for (guint i = 0; batch->on_ready && i < batch->replays->len; i++) {
        const TsReplay *replay = batch->replays->pdata[i];
        g_mutex_lock(&crew->lock);
        while (!replay->is_played && !batch->job->cancelled) {
            g_cond_wait(&crew->has_news, &crew->lock);
        }
        g_mutex_unlock(&crew->lock);
        if (!replay->is_played) {
            return;
        }
        batch->on_ready(replay, batch->context);
    }
}

static void read_run(TsReplay *replay, const TsFiles *files)
{
    TsRun *run = replay->run = ts_run_read(files, replay->path, &replay->report);
    if (run && !run->has_known_line) {
        ts_report_add(
            &replay->report, TS_ERROR, replay->path, 0,
            _("this is not a run: it has no line such as \"tilestage-run 1\" or \"30 jump 1\""));
        g_clear_pointer(&replay->run, ts_run_free);
        return;
    }
    /* What --record wrote of a game that was left midway ends with its last line. */
    if (run && replay->purpose == TS_REPLAY_FOR_TRAIL && run->engine && !run->ticks &&
        !run->expectations.count) {
        run->ticks = ts_run_end(run);
    }
}

void ts_replay_all(const TsRunBatch *batch)
{
    g_autoptr(GPtrArray) queue = g_ptr_array_new();
    Crew crew = {batch, queue};
    for (guint i = 0; i < batch->replays->len && !batch->job->cancelled; i++) {
        TsReplay *replay = batch->replays->pdata[i];
        read_run(replay, batch->files);
        crew.ticks_in_all += length_of(replay);
        g_ptr_array_add(queue, replay);
    }
    g_ptr_array_sort(queue, longest_first);
    g_mutex_init(&crew.lock);
    g_cond_init(&crew.has_news);
    guint count = MIN(batch->threads ? (guint)batch->threads : g_get_num_processors(), queue->len);
    GThread **threads = g_new(GThread *, count);
    for (guint i = 0; i < count; i++) {
        threads[i] = g_thread_new("runs", work, &crew);
    }
    tell_in_order(&crew);
    for (guint i = 0; i < count; i++) {
        g_thread_join(threads[i]);
    }
    g_free(threads);
    g_cond_clear(&crew.has_news);
    g_mutex_clear(&crew.lock);
}
