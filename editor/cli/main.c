#include "base/i18n.h"
#include "base/install.h"
#include "base/text.h"
#include "editor/cli/commands.h"

static const TsSubcommand *const SUBCOMMANDS[] = {
    &TS_NEW_COMMAND,
    &TS_CHECK_COMMAND,
    &TS_TEST_COMMAND,
    &TS_SOLVE_COMMAND,
    &TS_TRANSLATE_COMMAND,
    &TS_EXPORT_COMMAND,
    &TS_CONVERT_COMMAND,
    &TS_RENDER_COMMAND,
    &TS_AUTOMAP_COMMAND,
    &TS_MERGE_COMMAND,
    NULL,
};

static const TsUsage USAGE = {
    .program = "tilestage-cli",
    .operands = "COMMAND ...",
    .summary = N_("Makes, checks, tests and exports Tilestage projects, and works on Tiled maps."),
    .least_operands = 1,
    .most_operands = 1,
};

static void print_subcommands(void)
{
    printf("\n%s\n", _("Commands, each with a --help of its own:"));
    for (const TsSubcommand *const *command = SUBCOMMANDS; *command; command++) {
        printf("  %-10s %s\n", (*command)->name, _((*command)->usage.summary));
    }
}

static TsExitStatus run(const TsSubcommand *command, int argc, char **argv)
{
    TsArguments arguments;
    if (!ts_options_parse(&command->usage, argc, argv, &arguments)) {
        return arguments.status;
    }
    TsFiles *files = ts_files_new(NULL);
    TsReport report = {0};
    TsExitStatus status = command->run(&arguments, files, &report);
    ts_report_flush(&report, stderr);
    ts_files_free(files);
    return status;
}

static TsExitStatus dispatch(int argc, char **argv)
{
    TsArguments arguments;
    if (!ts_options_parse(&USAGE, argc < 2 ? argc : 2, argv, &arguments)) {
        if (arguments.status == TS_EXIT_DONE && !ts_equal(argv[1], "--version")) {
            print_subcommands();
        }
        return arguments.status;
    }
    TsNearest nearest = {.wanted = argv[1]};
    for (const TsSubcommand *const *command = SUBCOMMANDS; *command; command++) {
        if (ts_equal((*command)->name, argv[1])) {
            return run(*command, argc - 1, argv + 1);
        }
        ts_nearest_offer(&nearest, (*command)->name);
    }
    return ts_options_refuse(&USAGE, _("unknown command \"%s\"%s"), argv[1],
                             ts_nearest_hint(&nearest).text);
}

int main(int argc, char **argv)
{
    ts_install_init_locale();
    return (int)dispatch(argc, argv);
}
