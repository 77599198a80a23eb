#include "base/i18n.h"
#include "editor/cli/commands.h"
#include "editor/verify/check.h"

static TsExitStatus run(const TsArguments *arguments, TsFiles *files, TsReport *report)
{
    TsBuffer summary = {0};
    bool good = ts_update_translations(files, arguments->operands[0], &summary, report);
    printf("%s", ts_buffer_text(&summary));
    ts_buffer_free(&summary);
    return good ? TS_EXIT_DONE : TS_EXIT_PROBLEMS;
}

const TsSubcommand TS_TRANSLATE_COMMAND = {
    "translate",
    {"tilestage-cli translate", "PROJECT",
     N_("Adds the texts that they lack to a project's PO files."), 1, 1},
    run,
};
