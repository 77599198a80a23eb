#include <glib.h>

#include "base/i18n.h"
#include "editor/cli/commands.h"
#include "editor/document/project_templates.h"

enum { OPTION_TEMPLATE };

static const TsOption OPTIONS[] = {
    [OPTION_TEMPLATE] = {"--template", "blank|platformer|arena|shooter",
                         N_("what to start from; the default is blank")},
};

static TsExitStatus refuse(const char *name)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (const TsProjectTemplate *model = TS_PROJECT_TEMPLATES; model->name; model++) {
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", model->name);
    }
    return ts_options_refuse(&TS_NEW_COMMAND.usage,
                             _("there is no template \"%s\"; the templates are: %s"), name,
                             names->str);
}

static TsExitStatus run(const TsArguments *arguments, TsFiles *files, TsReport *report)
{
    const char *name = arguments->values[OPTION_TEMPLATE];
    const TsProjectTemplate *model = name ? ts_project_template(name) : TS_PROJECT_TEMPLATES;
    if (!model) {
        return refuse(name);
    }
    return ts_project_template_create(model, files, arguments->operands[0], report)
               ? TS_EXIT_DONE
               : TS_EXIT_PROBLEMS;
}

const TsSubcommand TS_NEW_COMMAND = {
    "new",
    {"tilestage-cli new", "DIR", N_("Makes a project from a starter map or a sample game."), 1, 1,
     OPTIONS, TS_COUNT(OPTIONS)},
    run,
};
