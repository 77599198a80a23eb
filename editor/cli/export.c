#include "editor/export/export.h"

#include <unistd.h>

#include "base/i18n.h"
#include "base/text.h"
#include "editor/cli/commands.h"

enum { TARGET, OUTPUT, OUTSIDE, RECORD_RUNS };

static const TsOption OPTIONS[] = {
    [TARGET] = {"--target", "linux|windows|web", N_("where the game is to run")},
    [OUTPUT] = {"-o", "DIR", N_("the folder for the game, with its archive beside it")},
    [OUTSIDE] = {"--include-outside", NULL,
                 N_("pack files from outside the project's folder without asking")},
    [RECORD_RUNS] = {"--record-runs", NULL,
                     N_("for testers: the game keeps every game played as a run")},
};

static bool may_pack(TsExport *export, bool is_allowed)
{
    fprintf(stderr, "%s\n",
            ts_ngettext(
                "The game uses a file from outside the project's folder:",
                "The game uses files from outside the project's folder:", export->outside.count));
    for (size_t i = 0; i < export->outside.count; i++) {
        fprintf(stderr, "  %s\n", export->outside.items[i]);
    }
    if (!is_allowed && isatty(STDIN_FILENO)) {
        char answer[16] = "";
        fprintf(stderr, "%s [y/N] ", _("Pack what is listed?"));
        is_allowed = fgets(answer, sizeof answer, stdin) &&
                     (ts_is_word(answer, "y") || ts_is_word(answer, "yes"));
    }
    return is_allowed || ts_fail(&export->report, NULL, 0,
                                 _("nothing was exported; --include-outside packs what is listed"));
}

static TsExitStatus run(const TsArguments *arguments, TsFiles *files G_GNUC_UNUSED,
                        TsReport *report)
{
    const char *const *values = arguments->values;
    TsPlatform target = 0;
    while (target < TS_PLATFORM_COUNT && !ts_equal(values[TARGET], TS_PLATFORM_NAMES[target])) {
        target++;
    }
    if (target == TS_PLATFORM_COUNT) {
        return ts_options_refuse(&TS_EXPORT_COMMAND.usage,
                                 _("--target must be linux, windows or web"));
    }
    if (!values[OUTPUT] || !*values[OUTPUT]) {
        return ts_options_refuse(&TS_EXPORT_COMMAND.usage, _("-o must name a folder for the game"));
    }
    TsExport export = ts_export(arguments->operands[0], target, values[OUTPUT]);
    export.records_runs = values[RECORD_RUNS] != NULL;
    do {
        ts_job_hand_to(&export.job, NULL, NULL);
    } while (export.result == TS_EXPORT_ASKS && may_pack(&export, values[OUTSIDE] != NULL));
    ts_report_merge(report, &export.report, TS_ERROR);
    bool is_done = export.result == TS_EXPORT_DONE;
    if (is_done) {
        printf("%s\n%s\n", export.start, export.archive);
    }
    ts_export_free(&export);
    return is_done ? TS_EXIT_DONE : TS_EXIT_PROBLEMS;
}

const TsSubcommand TS_EXPORT_COMMAND = {
    "export",
    {"tilestage-cli export", "PROJECT --target NAME -o DIR",
     N_("Makes a game that players can run on Linux, on Windows or in a browser."), 1, 1, OPTIONS,
     TS_COUNT(OPTIONS)},
    run,
};
