#include "base/i18n.h"
#include "base/text.h"
#include "design/template.h"
#include "editor/cli/commands.h"

enum { OPTION_TEMPLATE };

static const TsOption OPTIONS[] = {
    [OPTION_TEMPLATE] = {"--template", "NAME", N_("what to start from: blank")},
};

static TsExitStatus run(const TsArguments *arguments, TsFiles *files, TsReport *report)
{
    const char *name = arguments->values[OPTION_TEMPLATE];
    if (name && !ts_equal(name, "blank")) {
        return ts_options_refuse(&TS_NEW_COMMAND.usage,
                                 _("there is no template \"%s\"; the templates are: %s"), name,
                                 "blank");
    }
    return ts_template_create_blank(files, arguments->operands[0], report) ? TS_EXIT_DONE
                                                                           : TS_EXIT_PROBLEMS;
}

const TsSubcommand TS_NEW_COMMAND = {
    "new",
    {"tilestage-cli new", "DIR", N_("Makes a project with a playable starter map."), 1, 1, OPTIONS,
     TS_COUNT(OPTIONS)},
    run,
};
