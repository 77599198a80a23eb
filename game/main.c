#include <SDL.h>

#include "base/install.h"
#include "game/clock.h"
#include "game/program.h"

int main(int argc, char **argv)
{
    ts_install_init_locale();
    TsSettings settings;
    TsExitStatus status;
    if (!ts_settings_parse(&settings, argc, argv, &status)) {
        return (int)status;
    }
    TsFiles *files = ts_files_new(NULL);
    TsProgram *program = ts_program_init(&settings, files);
    while (ts_program_frame(program, ts_now())) {
        ts_program_rest(program);
    }
    status = ts_program_quit(program);
    ts_files_free(files);
    return (int)status;
}
