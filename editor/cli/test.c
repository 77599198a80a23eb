#include "base/i18n.h"
#include "base/number.h"
#include "base/path.h"
#include "editor/cli/commands.h"
#include "editor/verify/runs_junit.h"
#include "editor/verify/runs_making.h"
#include "editor/verify/runs_repair.h"
#include "editor/verify/solver.h"

enum { JUNIT, NO_SOLVER, ROUTES, BUDGET, THREADS };

static const TsOption OPTIONS[] = {
    [JUNIT] = {"--junit", "FILE", N_("also write the results there, as JUnit XML")},
    [NO_SOLVER] = {"--no-solver", NULL, N_("do not ask the solver about runs that no longer win")},
    [ROUTES] = {"--routes", "DIR", N_("write a winning run there for each stale one")},
    [BUDGET] = {"--budget", "STEPS", N_("give the solver so many steps for each map")},
    [THREADS] = {"--threads", "N", N_("use N threads, not one for each core")},
};

typedef struct Testing {
    const char *const *values;
    TsSolveOptions solving;
    TsProject *project;
    TsReport *report;
} Testing;

static const char *name_of(const Testing *testing, const TsReplay *replay)
{
    return ts_path_inside(testing->project->folder, replay->path);
}

static void tell_of_test(const TsReplay *replay, void *context)
{
    const Testing *testing = context;
    ts_report_merge(testing->report, &replay->report, TS_ERROR);
    ts_report_flush(testing->report, stderr);
    printf("%s %s: tick %d outcome %s\n", replay->passed ? "ok  " : "FAIL",
           name_of(testing, replay), (int)replay->ticks, ts_outcome_name(replay->outcome));
    fflush(stdout);
}

static void tell_of_repair(const TsReplay *replay, void *context)
{
    const Testing *testing = context;
    if (replay->repair.text) {
        printf("%s: %s\n", name_of(testing, replay), replay->repair.text);
    }
    if (replay->repair.route && testing->values[ROUTES]) {
        g_autofree char *folder = ts_runs_folder(testing->project);
        g_autofree char *path =
            ts_path_join(testing->values[ROUTES], ts_path_inside(folder, replay->path));
        if (ts_test_write(path, replay->repair.route, testing->report)) {
            printf(_("wrote %s\n"), path);
        }
    }
    fflush(stdout);
}

static void sum_up(const Testing *testing, const GPtrArray *replays, size_t passed)
{
    bool has_route = false;
    for (guint i = 0; i < replays->len; i++) {
        has_route |= ((const TsReplay *)replays->pdata[i])->repair.route != NULL;
    }
    if (has_route && !testing->values[ROUTES]) {
        puts(_("--routes DIR writes a winning run for each stale one"));
    }
    printf(_("%zu passed, %zu failed\n"), passed, replays->len - passed);
}

static bool write_junit(const Testing *testing, const GPtrArray *replays)
{
    TsBuffer text = {0};
    ts_replays_write_junit(replays, testing->project, &text);
    bool written = ts_test_write(testing->values[JUNIT], ts_buffer_text(&text), testing->report);
    ts_buffer_free(&text);
    return written;
}

static bool test_all(Testing *testing, const TsStrings *paths)
{
    g_autoptr(GPtrArray) replays = ts_replays_new();
    for (size_t i = 0; i < paths->count; i++) {
        g_ptr_array_add(replays, ts_replay_new(paths->items[i], TS_REPLAY_AS_TEST));
    }
    TsJob job = {0};
    TsRunBatch batch = {testing->project->files,  testing->project->path, replays, &job,
                        testing->solving.threads, tell_of_test,           testing};
    ts_replay_all(&batch);
    if (!testing->values[NO_SOLVER]) {
        batch.on_ready = tell_of_repair;
        ts_repair_all(&batch, testing->solving.budget);
    }
    size_t passed = 0;
    for (guint i = 0; i < replays->len; i++) {
        passed += ((const TsReplay *)replays->pdata[i])->passed;
    }
    sum_up(testing, replays, passed);
    return (!testing->values[JUNIT] || write_junit(testing, replays)) && passed == replays->len;
}

static TsExitStatus read_call(Testing *testing)
{
    const char *const *values = testing->values;
    if (values[NO_SOLVER] && (values[ROUTES] || values[BUDGET])) {
        return ts_options_refuse(&TS_TEST_COMMAND.usage,
                                 _("--routes and --budget cannot go with --no-solver"));
    }
    if ((values[JUNIT] && !*values[JUNIT]) || (values[ROUTES] && !*values[ROUTES])) {
        return ts_options_refuse(&TS_TEST_COMMAND.usage, _("--junit and --routes need a path"));
    }
    return ts_read_solver_options(&TS_TEST_COMMAND.usage, values[BUDGET], values[THREADS],
                                  &testing->solving);
}

static TsExitStatus run(const TsArguments *arguments, TsFiles *files, TsReport *report)
{
    const char *path = arguments->operands[0];
    Testing testing = {arguments->values, .report = report};
    TsExitStatus status = read_call(&testing);
    if (status != TS_EXIT_DONE) {
        return status;
    }
    if (!ts_project_is_named_by(files, path)) {
        ts_report_add(report, TS_ERROR, path, 0, _("this is not a project"));
        return TS_EXIT_PROBLEMS;
    }
    TsProject *project = testing.project = ts_project_open(files, path, report);
    TsStrings paths = {0};
    if (project) {
        ts_list_runs(project, &paths);
    }
    bool good =
        project && (paths.count ? test_all(&testing, &paths)
                                : ts_fail(report, project->path, 0,
                                          _("there is no .run file in the folder \"runs\"")));
    ts_strings_free(&paths);
    ts_project_free(project);
    return good ? TS_EXIT_DONE : TS_EXIT_PROBLEMS;
}

const TsSubcommand TS_TEST_COMMAND = {
    "test",
    {"tilestage-cli test", "PROJECT",
     N_("Plays a project's runs, and fails unless each ends as it expects."), 1, 1, OPTIONS,
     TS_COUNT(OPTIONS)},
    run,
};
