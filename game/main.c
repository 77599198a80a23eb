#include <SDL.h>

#include "base/install.h"
#include "game/program.h"

int main(int argc, char **argv)
{
    ts_install_init_locale();
    TsSettings settings;
    TsExitStatus status;
    if (!ts_settings_parse(&settings, argc, argv, &status)) {
        return (int)status;
    }
    TsProgram *program = ts_program_init(&settings);
    while (ts_program_frame(program)) {
        ts_program_rest(program);
    }
    return (int)ts_program_quit(program);
}
