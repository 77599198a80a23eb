#include "editor/verify/check.h"
#include "base/i18n.h"
#include "base/text.h"
#include "editor/cli/commands.h"

enum { OPTION_JSON };

static const TsOption OPTIONS[] = {
    [OPTION_JSON] = {"--json", NULL, N_("print the problems on standard output as JSON instead")},
};

static void print_json(const TsReport *report)
{
    TsBuffer out = {0};
    size_t errors = ts_report_errors(report);
    ts_buffer_printf(&out, "{\"errors\":%zu,\"warnings\":%zu,\"problems\":[", errors,
                     report->problems.count - errors);
    for (size_t i = 0; i < report->problems.count; i++) {
        const TsProblem *problem = &report->problems.items[i];
        ts_buffer_printf(&out, "%s\n {\"severity\":\"%s\",\"file\":", i ? "," : "",
                         problem->severity == TS_ERROR ? "error" : "warning");
        ts_json_append_string(&out, problem->file ? problem->file : "");
        ts_buffer_printf(&out, ",\"line\":%d,\"cause\":", problem->line > 0 ? problem->line : 1);
        ts_json_append_string(&out, problem->cause);
        ts_buffer_putc(&out, '}');
    }
    printf("%s]}\n", ts_buffer_text(&out));
    ts_buffer_free(&out);
}

static TsExitStatus run(const TsArguments *arguments, TsFiles *files, TsReport *report)
{
    bool good = ts_check(files, arguments->operands[0], report);
    if (arguments->values[OPTION_JSON]) {
        print_json(report);
        ts_report_free(report);
    }
    return good ? TS_EXIT_DONE : TS_EXIT_PROBLEMS;
}

const TsSubcommand TS_CHECK_COMMAND = {
    "check",
    {"tilestage-cli check", "PATH", N_("Reports the problems of a project, or of one file."), 1, 1,
     OPTIONS, TS_COUNT(OPTIONS)},
    run,
};
