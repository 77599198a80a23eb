#include "editor/verify/test_files.h"

#include "base/i18n.h"
#include "editor/verify/runs.h"

static void check_test(const TsProject *project, const char *path, TsReport *report)
{
    TsReport faults = {0};
    TsRun *run = ts_run_read(project->files, path, &faults);
    if (run) {
        ts_run_check(run, project, &faults);
    }
    /* Any text reads as a run, since unknown header lines are skipped. */
    if (run && !run->expectations.count) {
        ts_warn(&faults, path, 0,
                _("a test needs an expectation, such as the line \"expect won\""));
    }
    ts_report_merge(report, &faults, TS_WARNING);
    ts_report_free(&faults);
    ts_run_free(run);
}

void ts_check_test_files(const TsProject *project, TsReport *report)
{
    TsStrings paths = {0};
    ts_list_runs(project, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        check_test(project, paths.items[i], report);
    }
    ts_strings_free(&paths);
}
