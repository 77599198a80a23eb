#include "game/user/store.h"

#include <SDL.h>

#include "base/i18n.h"
#include "base/number.h"
#include "base/path.h"
#include "game/host.h"

enum { LONGEST_NAME = 100 };

static const char *own_title(const TsProject *project)
{
    const TsXmlNode *standard = ts_xml_child(project->standard_xml->root, "game");
    return standard && ts_equal(project->title, ts_xml_get(standard, "title")) ? NULL
                                                                               : project->title;
}

/* One name that every file system takes, whatever the project calls itself. To free(). */
static char *folder_name(const TsProject *project)
{
    char *home = project->folder ? ts_disk_absolute(project->folder) : NULL;
    const char *const names[] = {project->id, own_title(project), home ? ts_path_name(home) : NULL};
    const char *text = "maps";
    for (size_t i = TS_COUNT(names); i--;) {
        text = names[i] && *ts_skip_space(names[i]) ? ts_skip_space(names[i]) : text;
    }
    TsBuffer name = {0};
    while (*text && name.size < LONGEST_NAME) {
        uint32_t character = ts_utf8_next(&text);
        bool unsafe =
            character < ' ' || (character < 0x80 && strchr("/\\:*?\"<>|.", (int)character));
        ts_utf8_append(&name, unsafe ? '_' : character);
    }
    ts_buffer_truncate(&name, ts_slice_trim_end((TsSlice){name.data, name.size}).size);
    free(home);
    return ts_buffer_take(&name);
}

void ts_store_open(TsStore *store, const TsProject *project, TsReport *report)
{
    char *name = folder_name(project);
    char *folder = SDL_GetPrefPath("tilestage-games", name);
    *store = (TsStore){folder ? ts_path_clean(folder) : NULL};
    if (!folder) {
        ts_warn(report, NULL, 0, _("options and saved games cannot be kept: %s"), SDL_GetError());
    }
    SDL_free(folder);
    free(name);
}

void ts_store_close(TsStore *store)
{
    free(store->folder);
    ts_strings_free(&store->set_aside);
    ts_table_free(&store->guarded, NULL);
    *store = (TsStore){0};
}

static void set_aside(TsStore *store, const char *name, TsReport *report)
{
    char *path = ts_path_join(store->folder, name);
    char *aside = NULL;
    for (int number = 1; !aside || ts_disk_kind(aside) != TS_FILE_NONE; number++) {
        free(aside);
        aside = ts_format("%s.unusable-%d", path, number);
    }
    const char *failure = ts_disk_rename(path, aside);
    if (failure) {
        ts_warn(report, path, 0, _("the file is left as it is, since it cannot be renamed: %s"),
                failure);
        ts_table_set(&store->guarded, name, NULL);
        free(aside);
    } else {
        ts_warn(report, path, 0, _("the file has been set aside as %s"), ts_path_name(aside));
        ts_array_push(&store->set_aside, aside);
    }
    free(path);
}

bool ts_store_read(TsStore *store, const char *name, TsStoreReader *read, void *context,
                   TsReport *report)
{
    char *path = store->folder ? ts_path_join(store->folder, name) : NULL;
    if (!path || ts_disk_kind(path) == TS_FILE_NONE || ts_table_find(&store->guarded, name)) {
        free(path);
        return false;
    }
    TsReport problems = {0};
    TsBuffer content = {0};
    const char *failure = ts_disk_read(path, &content);
    bool good = failure ? ts_fail(&problems, path, 0, _("cannot read the file: %s"), failure)
                        : read(&content, path, context, &problems);
    ts_report_merge(report, &problems, TS_WARNING);
    if (!good) {
        set_aside(store, name, report);
    }
    ts_report_free(&problems);
    ts_buffer_free(&content);
    free(path);
    return good;
}

bool ts_store_write(TsStore *store, const char *name, const TsXml *xml, TsReport *report)
{
    if (!store->folder || ts_table_find(&store->guarded, name)) {
        return false;
    }
    TsReport problems = {0};
    char *path = ts_path_join(store->folder, name);
    TsBuffer content = {0};
    ts_xml_write(xml, &content);
    bool written = ts_disk_write_buffer(path, &content, &problems) &&
                   (ts_host_keep_files() ||
                    ts_fail(&problems, path, 0, _("the browser does not let the game keep files")));
    ts_buffer_free(&content);
    ts_report_merge(report, &problems, TS_WARNING);
    ts_report_free(&problems);
    free(path);
    return written;
}

TsXml *ts_store_parse(TsBuffer *content, const char *path, const char *root, int newest,
                      TsReport *report)
{
    TsXml *xml = ts_xml_parse(content, path, report);
    if (!xml) {
        return NULL;
    }
    const char *text = ts_xml_get(xml->root, "version");
    int64_t version = 0;
    if (!ts_equal(xml->root->name, root) || !text || !ts_parse_integer(text, &version) ||
        version < 1) {
        ts_report_add(report, TS_ERROR, path, xml->root->line, _("expected <%s> with a version"),
                      root);
    } else if (version > newest) {
        ts_report_add(report, TS_ERROR, path, xml->root->line,
                      _("the file has version %s, from a newer game"), text);
    } else {
        return xml;
    }
    ts_xml_free(xml);
    return NULL;
}
