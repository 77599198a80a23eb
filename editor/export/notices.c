#include "editor/export/notices.h"

#include <glib.h>

#include "base/disk.h"
#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"

static const char COMMON[] = "/usr/share/common-licenses/";

static void add_common(TsBuffer *notices, const char *text)
{
    for (const char *at = text; (at = strstr(at, COMMON)); at++) {
        const char *end = at + strlen(COMMON);
        while (g_ascii_isalnum(*end) || (*end && strchr("-.", *end) && g_ascii_isalnum(end[1]))) {
            end++;
        }
        g_autofree char *path = g_strndup(at, (size_t)(end - at));
        ts_notices_add(notices, path, path, NULL);
    }
}

bool ts_notices_add(TsBuffer *notices, const char *title, const char *path, TsReport *report)
{
    g_autofree char *heading = g_strdup_printf("======== %s ========\n\n", title);
    if (strstr(ts_buffer_text(notices), heading)) {
        return true;
    }
    TsBuffer text = {0};
    const char *cause = ts_disk_read(path, &text);
    if (!cause) {
        ts_buffer_printf(notices, "%s%s\n\n", heading, ts_buffer_text(&text));
        add_common(notices, ts_buffer_text(&text));
    }
    ts_buffer_free(&text);
    return !cause || ts_fail(report, path, 0, _("cannot read the file: %s"), cause);
}

/* Lines of `package[:architecture]: path`. dpkg may know a file under /lib or under /usr/lib. */
static char *ask_dpkg(const TsStrings *files)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "dpkg-query", "--search", NULL);
    for (size_t i = 0; i < files->count; i++) {
        g_autofree char *pattern = g_strconcat("*/", ts_path_name(files->items[i]), NULL);
        g_strv_builder_add(builder, pattern);
    }
    g_auto(GStrv) arguments = g_strv_builder_end(builder);
    char *answer = NULL;
    g_spawn_sync(NULL, arguments, NULL, G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL,
                 NULL, &answer, NULL, NULL, NULL);
    return answer ? answer : g_strdup("");
}

static char *package_of(char *const *lines, const char *file)
{
    g_autofree char *wanted = realpath(file, NULL);
    for (; wanted && *lines; lines++) {
        const char *path = strstr(*lines, ": /");
        g_autofree char *real = path ? realpath(path + 2, NULL) : NULL;
        if (ts_equal(real, wanted)) {
            return g_strndup(*lines, strcspn(*lines, ":,"));
        }
    }
    return NULL;
}

void ts_notices_add_packages(TsBuffer *notices, const TsStrings *files, TsReport *report)
{
    g_autofree char *answer = files->count ? ask_dpkg(files) : g_strdup("");
    g_auto(GStrv) lines = g_strsplit(answer, "\n", -1);
    g_autoptr(GString) unknown = g_string_new("");
    for (size_t i = 0; i < files->count; i++) {
        g_autofree char *package = package_of(lines, files->items[i]);
        g_autofree char *path = g_build_filename("/usr/share/doc", package, "copyright", NULL);
        if (!package || !ts_notices_add(notices, package, path, NULL)) {
            g_string_append_printf(unknown, " %s", ts_path_name(files->items[i]));
        }
    }
    if (unknown->len) {
        ts_warn(report, NULL, 0,
                _("this system has no licence notice for these bundled files, so ship theirs "
                  "yourself:%s"),
                unknown->str);
    }
}
