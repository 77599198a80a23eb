#include <glib.h>
#include <signal.h>
#include <unistd.h>

#include "base/i18n.h"
#include "base/number.h"
#include "base/path.h"
#include "editor/cli/commands.h"
#include "editor/verify/solver.h"
#include "map/map.h"
#include "sim/run.h"

enum { OUTPUT, MAP, BUDGET, THREADS, NO_ENEMIES, AT, PLAYER, SEED, SURVEY };

static const TsOption OPTIONS[] = {
    [OUTPUT] = {"-o", "OUT.run", N_("write the route there, as a run")},
    [MAP] = {"--map", "MAP", N_("solve this map, not the project's first")},
    [BUDGET] = {"--budget", "STEPS", N_("give up after so many steps of simulation (2000000)")},
    [THREADS] = {"--threads", "N", N_("use N threads, not one for each core")},
    [NO_ENEMIES] = {"--no-enemies", NULL, N_("leave the enemies out")},
    [AT] = {"--at", "X,Y", N_("start with the player's feet at this map pixel")},
    [PLAYER] = {"--player", "PREFAB", N_("play as this prefab")},
    [SEED] = {"--seed", "N", N_("seed the random numbers")},
    [SURVEY] = {"--survey", NULL, N_("also list what is not reached, and places with no way on")},
};

enum { MICROSECONDS_BETWEEN_UPDATES = 200000 };

static volatile sig_atomic_t is_interrupted;

typedef struct Meter {
    bool is_on_terminal, is_shown;
    gint64 due;
} Meter;

/* A second Ctrl+C ends the program at once. */
static void interrupt(int number)
{
    is_interrupted = 1;
    signal(number, SIG_DFL);
}

static bool show_progress(const TsSolveProgress *progress, void *context)
{
    Meter *meter = context;
    if (meter->is_on_terminal && g_get_monotonic_time() >= meter->due) {
        meter->due = g_get_monotonic_time() + MICROSECONDS_BETWEEN_UPDATES;
        meter->is_shown = true;
        fputs("\r\033[K", stderr);
        fprintf(stderr,
                ts_ngettext("%d%% of the budget, %zu cell reached",
                            "%d%% of the budget, %zu cells reached", progress->footholds),
                (int)(100.0 * (double)progress->steps / (double)progress->budget),
                progress->footholds);
    }
    return !is_interrupted;
}

static bool read_count(const char *text, int64_t most, int64_t *count)
{
    return !text || (ts_parse_integer(text, count) && *count >= 1 && *count <= most);
}

TsExitStatus ts_read_solver_options(const TsUsage *usage, const char *budget, const char *threads,
                                    TsSolveOptions *options)
{
    int64_t count = 0;
    if (!read_count(budget, INT64_MAX, &options->budget)) {
        return ts_options_refuse(usage, _("the budget must be a whole number above 0, not \"%s\""),
                                 budget);
    }
    if (!read_count(threads, TS_SOLVE_MOST_THREADS, &count)) {
        return ts_options_refuse(usage, _("there can be 1 to %d threads, not \"%s\""),
                                 TS_SOLVE_MOST_THREADS, threads);
    }
    options->threads = (int)count;
    return TS_EXIT_DONE;
}

static TsExitStatus read_call(const TsArguments *arguments, TsLaunch *launch,
                              TsSolveOptions *options)
{
    const TsUsage *usage = &TS_SOLVE_COMMAND.usage;
    const char *const *values = arguments->values;
    *launch = (TsLaunch){arguments->operands[0],
                         values[MAP],
                         {values[PLAYER], .placed = values[AT] != NULL},
                         .without_enemies = values[NO_ENEMIES] != NULL};
    if (values[OUTPUT] && (ts_tiled_has_extension(values[OUTPUT]) ||
                           ts_path_has_extension(values[OUTPUT], ".tilestage"))) {
        return ts_options_refuse(usage, _("\"%s\" is not the name of a run"), values[OUTPUT]);
    }
    if (values[AT] && !ts_parse_place(values[AT], &launch->start.at)) {
        return ts_options_refuse(usage, _("--at takes two numbers, such as 64,280, not \"%s\""),
                                 values[AT]);
    }
    if (values[SEED] && !ts_parse_seed(values[SEED], &launch->seed)) {
        return ts_options_refuse(usage, _("--seed takes a whole number from 0, not \"%s\""),
                                 values[SEED]);
    }
    options->surveys = values[SURVEY] != NULL;
    return ts_read_solver_options(usage, values[BUDGET], values[THREADS], options);
}

static bool deliver(const TsSolution *solution, const char *path, bool surveys, TsReport *report)
{
    char *summary = ts_solution_summary(solution);
    TsBuffer text = {0};
    ts_buffer_puts(&text, solution->run);
    g_autofree char *folder = g_path_get_dirname(path ? path : "");
    bool done = solution->end != TS_SOLVE_WON
                    ? ts_fail(report, solution->map, 0, "%s", summary)
                    : !path || (ts_disk_make_folder(folder, report) &&
                                ts_disk_write_buffer(path, &text, report));
    if (done) {
        printf("%s: %s\n", solution->map, summary);
    }
    for (size_t i = 0; i < solution->findings.count; i++) {
        printf("%s\n", solution->findings.items[i].text);
    }
    if (surveys && !solution->is_thorough) {
        printf("%s\n", _("the survey was cut short, so it may have overlooked a way"));
    }
    printf(_("steps simulated: %s\n"), ts_integer_text(solution->steps).text);
    fflush(stdout);
    ts_buffer_free(&text);
    free(summary);
    return done;
}

static TsExitStatus solve(const TsArguments *arguments, TsFiles *files, TsReport *report)
{
    Meter meter = {isatty(STDERR_FILENO),
                   .due = g_get_monotonic_time() + MICROSECONDS_BETWEEN_UPDATES};
    TsSolveOptions options = {.on_progress = show_progress, .context = &meter};
    TsLaunch launch;
    TsExitStatus status = read_call(arguments, &launch, &options);
    if (status != TS_EXIT_DONE) {
        return status;
    }
    signal(SIGINT, interrupt);
    TsSolution *solution = ts_solve(files, &launch, &options, report);
    fputs(meter.is_shown ? "\r\033[K" : "", stderr);
    bool done = solution && deliver(solution, arguments->values[OUTPUT], options.surveys, report);
    ts_solution_free(solution);
    return done ? TS_EXIT_DONE : TS_EXIT_PROBLEMS;
}

const TsSubcommand TS_SOLVE_COMMAND = {
    .name = "solve",
    .usage =
        {
            .program = "tilestage-cli solve",
            .operands = "PROJECT|MAP [-o OUT.run]",
            .summary = N_("Searches for input that wins a map, and writes it as a run."),
            .least_operands = 1,
            .most_operands = 1,
            .options = OPTIONS,
            .option_count = TS_COUNT(OPTIONS),
        },
    .run = solve,
};
