#include "base/install.h"

#include <locale.h>

#include "base/disk.h"
#include "base/i18n.h"
#include "base/path.h"

static char *beside_program(const char *relative, const char *fallback)
{
    char *program = ts_disk_own_program();
    char *path = program ? ts_path_resolve(program, relative) : NULL;
    free(program);
    if (path && ts_disk_kind(path) != TS_FILE_NONE) {
        return path;
    }
    free(path);
    return ts_strdup(fallback);
}

char *ts_install_standard_folder(void)
{
    return beside_program("../share/" PACKAGE "/standard", TS_DATADIR "/" PACKAGE "/standard");
}

char *ts_install_samples_folder(void)
{
    return beside_program("../share/" PACKAGE "/samples", TS_DATADIR "/" PACKAGE "/samples");
}

char *ts_install_runtimes_folder(void)
{
    return beside_program("../libexec/" PACKAGE, TS_LIBEXECDIR "/" PACKAGE);
}

char *ts_install_program(const char *name)
{
    return beside_program(name, name);
}

void ts_install_init_locale(void)
{
    setlocale(LC_ALL, "");
#ifdef ENABLE_NLS
    char *folder = beside_program("../share/locale", TS_LOCALEDIR);
    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    free(folder);
#endif
}
