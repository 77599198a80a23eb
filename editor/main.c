#include "base/i18n.h"
#include "base/install.h"
#include "editor/ui/application.h"

static const TsUsage USAGE = {
    "tilestage",
    "[PROJECT | FILE]",
    N_("Edits a game's maps, prefabs and brains. PROJECT is a folder or its project.tilestage; "
       "FILE is a map, tileset, prefab or brain."),
    .most_operands = 1,
};

int main(int argc, char **argv)
{
    ts_install_init_locale();
    TsArguments arguments;
    if (!ts_options_parse(&USAGE, argc, argv, &arguments)) {
        return (int)arguments.status;
    }
    return (int)ts_application_run(arguments.operands[0]);
}
