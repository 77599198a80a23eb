#include "editor/verify/runs.h"

#include "base/i18n.h"
#include "base/path.h"
#include "sim/run_judge.h"

void ts_list_runs(const TsProject *project, TsStrings *paths)
{
    char *folder = ts_path_join(project->folder, "runs");
    ts_files_list(project->files, folder, ".run", paths);
    free(folder);
}

static TsVerdict play(const TsRun *run, const TsProject *project, TsAssets *assets,
                      TsReport *report)
{
    TsLaunch launch = run->launch;
    launch.path = project->path;
    TsWorld *world = ts_runner_launch(project->files, assets, &launch, report);
    TsPlayback playback;
    TsVerdict verdict = {0};
    if (world && ts_playback_start(&playback, run, world, &launch, report)) {
        int64_t last = ts_run_limit(run);
        while (verdict.outcome == TS_PLAYING && verdict.ticks < last &&
               ts_runner_follow(&world, report)) {
            TsCommands commands = ts_playback_commands(&playback, world);
            ts_world_step(world, &commands, report, NULL);
            ts_playback_compare(&playback, world, report);
            verdict.outcome = ts_world_game(world)->outcome;
            verdict.ticks = ts_world_game(world)->tick;
        }
        verdict.passed = ts_playback_judge(&playback, world, report);
    }
    ts_world_free(world);
    return verdict;
}

TsVerdict ts_test_run(const TsProject *project, TsAssets *assets, const char *path,
                      TsReport *report)
{
    TsReport problems = {0};
    TsRun *run = ts_run_read(project->files, path, &problems);
    TsVerdict verdict = run ? play(run, project, assets, &problems) : (TsVerdict){0};
    if (run && !run->expectations.count) {
        ts_report_add(&problems, TS_ERROR, path, 0,
                      _("a test needs an expectation, such as the line \"expect won\""));
    }
    verdict.passed &= ts_report_errors(&problems) == 0;
    ts_report_merge(report, &problems, TS_ERROR);
    ts_report_free(&problems);
    ts_run_free(run);
    return verdict;
}
