#include <SDL.h>

#include "base/install.h"
#include "game/host.h"

int main(int argc, char **argv)
{
    ts_install_init_locale();
    TsSettings settings;
    TsExitStatus status;
    return (int)(ts_settings_parse(&settings, argc, argv, &status)
                     ? ts_host_play(&settings, ts_files_new(NULL))
                     : status);
}
