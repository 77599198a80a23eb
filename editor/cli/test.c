#include "asset/assets.h"
#include "base/i18n.h"
#include "base/path.h"
#include "editor/cli/commands.h"
#include "editor/verify/runs.h"

static bool test_all(const TsProject *project, const TsStrings *paths, TsReport *report)
{
    TsAssets *assets = ts_assets_new(project->files);
    size_t passed = 0;
    for (size_t i = 0; i < paths->count; i++) {
        TsVerdict verdict = ts_test_run(project, assets, paths->items[i], report);
        ts_report_flush(report, stderr);
        printf("%s %s: tick %d outcome %s\n", verdict.passed ? "ok  " : "FAIL",
               ts_path_inside(project->folder, paths->items[i]), (int)verdict.ticks,
               ts_outcome_name(verdict.outcome));
        fflush(stdout);
        passed += verdict.passed;
    }
    printf(_("%zu passed, %zu failed\n"), passed, paths->count - passed);
    ts_assets_free(assets);
    return passed == paths->count;
}

static TsExitStatus run(const TsArguments *arguments, TsFiles *files, TsReport *report)
{
    const char *path = arguments->operands[0];
    if (!ts_project_is_named_by(files, path)) {
        ts_report_add(report, TS_ERROR, path, 0, _("this is not a project"));
        return TS_EXIT_PROBLEMS;
    }
    TsProject *project = ts_project_open(files, path, report);
    TsStrings paths = {0};
    if (project) {
        ts_list_runs(project, &paths);
    }
    bool good =
        project && (paths.count ? test_all(project, &paths, report)
                                : ts_fail(report, project->path, 0,
                                          _("there is no .run file in the folder \"runs\"")));
    ts_strings_free(&paths);
    ts_project_free(project);
    return good ? TS_EXIT_DONE : TS_EXIT_PROBLEMS;
}

const TsSubcommand TS_TEST_COMMAND = {
    "test",
    {"tilestage-cli test", "PROJECT",
     N_("Plays a project's runs, and fails unless each ends as it expects."), 1, 1},
    run,
};
