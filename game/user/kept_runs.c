#include "game/user/kept_runs.h"

#include <time.h>

#include "base/i18n.h"
#include "base/path.h"
#include "game/clock.h"
#include "game/host.h"

/* The most that is lost when a browser's tab is closed, or the program is killed. */
enum { TICKS_BETWEEN_WRITES = 10 * TS_TICKS_PER_SECOND };

void ts_kept_runs_open(TsKeptRuns *runs, const TsStore *store, const TsLevel *level)
{
    if (!store->folder || !level->settings->keeps_runs || ts_level_plays_itself(level)) {
        return;
    }
    runs->folder = ts_path_join(store->folder, "runs");
    TsStrings names = {0};
    ts_disk_list(runs->folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        runs->count += ts_path_has_extension(names.items[i], ".run");
    }
    ts_strings_free(&names);
    ts_kept_runs_begin(runs, level);
}

void ts_kept_runs_close(TsKeptRuns *runs)
{
    free(runs->folder);
    free(runs->path);
    *runs = (TsKeptRuns){0};
}

void ts_kept_runs_begin(TsKeptRuns *runs, const TsLevel *level)
{
    free(runs->path);
    runs->path = NULL;
    runs->tick = ts_world_game(level->world)->tick;
}

/* Names sort by time. Their tails keep apart those of testers who played at the same moment. */
static char *new_path(const char *folder)
{
    char moment[32] = "";
    time_t now = time(NULL);
    const struct tm *local = localtime(&now);
    if (local) {
        strftime(moment, sizeof moment, "%Y-%m-%d-%H%M%S", local);
    }
    uint64_t tail = ts_hash_number(ts_hash_text(TS_HASH_SEED, folder), ts_now());
    char *path = NULL;
    do {
        free(path);
        path = ts_format("%s/%s-%04x.run", folder, moment, (unsigned)(tail++ & 0xffff));
    } while (ts_disk_kind(path) != TS_FILE_NONE);
    return path;
}

static bool write_file(const char *path, const TsLevel *level, TsReport *report)
{
    TsBuffer text = {0};
    ts_recording_write(&level->recording, level->world, &level->launch, &text);
    /* Or its replay would run on with the last keys held, into deaths that nobody died. */
    if (ts_level_outcome(level) == TS_PLAYING) {
        ts_buffer_printf(&text, "ticks %d\n", (int)ts_world_game(level->world)->tick);
    }
    bool written = ts_disk_write_buffer(path, &text, report);
    ts_buffer_free(&text);
    return written;
}

void ts_kept_runs_write(TsKeptRuns *runs, const TsLevel *level, TsReport *report)
{
    int32_t tick = ts_world_game(level->world)->tick;
    if (!runs->folder || tick == runs->tick) {
        return;
    }
    runs->tick = tick;
    runs->path = runs->path ? runs->path : new_path(runs->folder);
    bool is_new = ts_disk_kind(runs->path) == TS_FILE_NONE;
    TsReport problems = {0};
    bool written =
        ts_disk_make_folder(runs->folder, &problems) && write_file(runs->path, level, &problems);
    runs->count += written && is_new;
    runs->failed = !written || !(ts_host_keep_files() ||
                                 ts_fail(&problems, runs->path, 0,
                                         _("the browser does not let the game keep files")));
    ts_report_merge(report, &problems, TS_WARNING);
    ts_report_free(&problems);
}

void ts_kept_runs_follow(TsKeptRuns *runs, const TsLevel *level, TsReport *report)
{
    if (ts_world_game(level->world)->tick - runs->tick >= TICKS_BETWEEN_WRITES) {
        ts_kept_runs_write(runs, level, report);
    }
}
