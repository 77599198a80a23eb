#include "editor/export/runtime.h"

#include <glib.h>

#include "base/disk.h"
#include "base/i18n.h"
#include "base/install.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/export/notices.h"
#include "runtime_stamp.h"

const char *const TS_PLATFORM_NAMES[] = {"linux", "windows", "web"};

/* To g_free, or NULL. `is_stale` is set by one that was built from other sources. */
static char *find_slim(TsPlatform target, bool *is_stale)
{
    g_autofree char *installed = ts_install_runtimes_folder();
    g_autofree char *cached = g_build_filename(g_get_user_cache_dir(), PACKAGE, "runtimes", NULL);
    const char *const places[] = {installed, cached};
    for (size_t i = 0; i < TS_COUNT(places); i++) {
        g_autofree char *path =
            g_build_filename(places[i], TS_PLATFORM_NAMES[target], "stamp", NULL);
        g_autofree char *stamp = NULL;
        if (g_file_get_contents(path, &stamp, NULL, NULL) && ts_is_word(stamp, TS_RUNTIME_STAMP)) {
            return g_path_get_dirname(path);
        }
        *is_stale |= stamp != NULL;
    }
    return NULL;
}

bool ts_runtime_is_built(TsPlatform target)
{
    g_autofree char *folder = find_slim(target, &(bool){false});
    return folder != NULL;
}

/* The C library must be the player's own, since it belongs with their loader and drivers. */
static bool is_of_glibc(const char *name)
{
    static const char *const PARTS[] = {"ld-",           "libc.so",      "libm.so",  "libdl.so",
                                        "libpthread.so", "libresolv.so", "librt.so", "libmvec.so"};
    bool found = false;
    for (size_t i = 0; i < TS_COUNT(PARTS); i++) {
        found |= ts_starts_with(name, PARTS[i]);
    }
    return found;
}

/* The loader prints `name => path (address)` for each library, and starts nothing. */
static bool list_libraries(TsRuntime *runtime, TsReport *report)
{
    g_autofree char *program = g_build_filename(runtime->folder, "runtime", NULL);
    g_auto(GStrv) environment = g_environ_unsetenv(g_get_environ(), "LD_PRELOAD");
    environment = g_environ_setenv(environment, "LD_TRACE_LOADED_OBJECTS", "1", TRUE);
    g_autofree char *answer = NULL;
    g_autoptr(GError) error = NULL;
    if (!g_spawn_sync(NULL, (char *[]){program, NULL}, environment, G_SPAWN_DEFAULT, NULL, NULL,
                      &answer, NULL, NULL, &error)) {
        return ts_fail(report, program, 0, "%s", error->message);
    }
    g_auto(GStrv) lines = g_strsplit(answer, "\n", -1);
    for (char **line = lines; *line; line++) {
        const char *arrow = strstr(*line, " => ");
        const char *end = g_strrstr(*line, " (");
        if (arrow && (!end || end < arrow)) {
            return ts_fail(report, program, 0, _("a library is missing: %s"), g_strstrip(*line));
        }
        if (arrow && !is_of_glibc(ts_path_name(arrow))) {
            arrow += strlen(" => ");
            ts_array_push(&runtime->libraries, ts_strndup(arrow, (size_t)(end - arrow)));
        }
    }
    return true;
}

bool ts_runtime_find(TsPlatform target, TsRuntime *runtime, TsReport *report)
{
    bool is_stale = false;
    *runtime = (TsRuntime){find_slim(target, &is_stale)};
    runtime->is_slim = runtime->folder != NULL;
    if (runtime->is_slim) {
        return true;
    }
    if (target == TS_PLATFORM_LINUX) {
        runtime->folder = ts_install_runtimes_folder();
        return list_libraries(runtime, report);
    }
    return ts_fail(report, NULL, 0,
                   is_stale ? _("the runtime for %s is from another version of Tilestage; run "
                                "\"./dev runtimes\" in Tilestage's source folder to build it again")
                            : _("the runtime for %s is not built; run \"./dev runtimes\" in "
                                "Tilestage's source folder to build it"),
                   TS_PLATFORM_NAMES[target]);
}

static int by_text(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool ts_runtime_notices(const TsRuntime *runtime, TsBuffer *notices, TsReport *report)
{
    g_autofree char *standard = ts_install_standard_folder();
    g_autofree char *own = ts_path_resolve(standard, "COPYING");
    g_autofree char *folder = g_build_filename(runtime->folder, "licences", NULL);
    TsStrings names = {0};
    ts_disk_list(folder, &names);
    ts_sort(names.items, names.count, sizeof *names.items, by_text);
    bool good = ts_notices_add(notices, PACKAGE_NAME, own, report);
    for (size_t i = 0; good && i < names.count; i++) {
        g_autofree char *title = ts_path_stem(names.items[i]);
        g_autofree char *path = g_build_filename(folder, names.items[i], NULL);
        good = ts_notices_add(notices, title, path, report);
    }
    ts_strings_free(&names);
    ts_notices_add_packages(notices, &runtime->libraries, report);
    return good;
}

void ts_runtime_free(TsRuntime *runtime)
{
    g_clear_pointer(&runtime->folder, g_free);
    ts_strings_free(&runtime->libraries);
}
