/* Finds and reads lists of rule maps. */
#include "base/i18n.h"
#include "base/limits.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/tools/automap_parts.h"
#include "map/project.h"

#define LIST_NAME "rules.txt"

enum { MOST_FILES = 4096 };

/* A list that is being read, and where in it. */
typedef struct Place {
    const struct Place *outer;
    const char *path;
    int line;
    bool applies; /* by the last filter */
} Place;

typedef struct Loading {
    TsRules *rules;
    TsAssets *assets;
    TsWorkbench *workbench;
    const char *map_name;
    TsReport *report;
} Loading;

char *ts_rules_locate(TsMapDocument *document)
{
    const TsTiledFile *file = ts_map_document_map(document)->file;
    const TsFiles *files = ts_assets_files(file->assets);
    const char *path = TS_DOCUMENT(document)->path;
    g_autofree char *project = ts_project_locate(files, path);
    const TsTiledProject *theirs = file->project;
    char *places[] = {
        TS_DOCUMENT(document)->untitled ? NULL : ts_path_resolve(path, LIST_NAME),
        theirs && *theirs->rules ? ts_path_resolve(theirs->origin.file, theirs->rules) : NULL,
        project ? ts_path_resolve(project, LIST_NAME) : NULL,
    };
    char *found = NULL;
    for (size_t i = 0; i < TS_COUNT(places); i++) {
        if (!found && places[i] && ts_files_kind(files, places[i]) == TS_FILE_REGULAR) {
            found = g_steal_pointer(&places[i]);
        }
        free(places[i]);
    }
    return found;
}

static bool load_file(Loading *loading, const char *path, const Place *from);

static bool matches_filter(const char *line, const char *map_name)
{
    g_autofree char *filter = g_utf8_casefold(line + 1, (gssize)strlen(line) - 2);
    g_autofree char *shown = g_filename_display_name(map_name);
    g_autofree char *name = g_utf8_casefold(shown, -1);
    return g_pattern_match_simple(g_strstrip(filter), name);
}

static bool load_line(Loading *loading, const char *line, Place *place)
{
    if (!*line || *line == '#' || g_str_has_prefix(line, "//")) {
        return true;
    }
    if (!g_utf8_validate(line, -1, NULL)) {
        return ts_fail(loading->report, place->path, place->line, _("this is not UTF-8 text"));
    }
    if (*line == '[' && g_str_has_suffix(line, "]")) {
        place->applies = matches_filter(line, loading->map_name);
        return true;
    }
    g_autofree char *path = ts_path_resolve(place->path, line);
    return load_file(loading, path, place);
}

static bool load_list(Loading *loading, const char *path, const Place *from)
{
    int depth = 0;
    for (const Place *outer = from; outer; outer = outer->outer) {
        if (ts_equal(outer->path, path) || ++depth == TS_LIMIT_NESTING) {
            return ts_fail(loading->report, from->path, from->line,
                           _("lists of rules form a cycle: \"%s\" leads back to this file"), path);
        }
    }
    TsBuffer text = {0};
    if (!ts_files_read(ts_assets_files(loading->assets), path, &text, loading->report)) {
        return false;
    }
    ts_text_to_utf8(&text);
    bool good = strlen(ts_buffer_text(&text)) == text.size ||
                ts_fail(loading->report, path, 0, _("this is not UTF-8 text"));
    bool has_line_feeds = strchr(ts_buffer_text(&text), '\n');
    g_auto(GStrv) lines = g_strsplit(ts_buffer_text(&text), has_line_feeds ? "\n" : "\r", -1);
    ts_buffer_free(&text);
    Place place = {from, path, 0, !from || from->applies};
    for (char **line = lines; good && *line; line++) {
        place.line++;
        good = load_line(loading, g_strstrip(*line), &place);
    }
    return good;
}

static bool load_file(Loading *loading, const char *path, const Place *from)
{
    bool is_list = ts_path_has_extension(path, ".txt");
    if (!is_list && from && !from->applies) {
        return true;
    }
    TsDocument *open = loading->workbench ? ts_workbench_find(loading->workbench, path) : NULL;
    if (from && !open && ts_files_kind(ts_assets_files(loading->assets), path) != TS_FILE_REGULAR) {
        return ts_fail(loading->report, from->path, from->line, _("there is no file \"%s\""), path);
    }
    if (loading->rules->files.count == MOST_FILES) {
        return ts_fail(loading->report, path, 0,
                       _("the rules are in more files than the limit of 4,096"));
    }
    TsRuleFile file = {g_strdup(path), ts_file_mark(path).state, .is_open = open != NULL};
    if (!is_list) {
        file.map =
            open ? g_object_ref(open) : ts_document_read(loading->assets, path, loading->report);
    }
    ts_array_push(&loading->rules->files, file);
    if (is_list) {
        return load_list(loading, path, from);
    }
    return file.map && (TS_IS_MAP_DOCUMENT(file.map) ||
                        ts_fail(loading->report, path, 0, _("this is not a map of rules")));
}

TsRules *ts_rules_load(TsAssets *assets, TsWorkbench *workbench, const char *path,
                       const char *map_path, TsReport *report)
{
    g_autoptr(TsRules) rules = g_new0(TsRules, 1);
    g_autofree char *clean = ts_path_clean(path);
    Loading loading = {rules, assets, workbench, ts_path_name(map_path), report};
    if (!load_file(&loading, clean, NULL)) {
        return NULL;
    }
    bool has_any = false;
    for (size_t i = 0; i < rules->files.count; i++) {
        has_any |= rules->files.items[i].map != NULL;
    }
    if (!has_any) {
        ts_warn(report, clean, 0, _("the list has no rules for \"%s\""), loading.map_name);
    }
    return g_steal_pointer(&rules);
}

void ts_rules_free(TsRules *rules)
{
    for (size_t i = 0; i < rules->files.count; i++) {
        g_free(rules->files.items[i].path);
        g_clear_object(&rules->files.items[i].map);
    }
    ts_array_free(&rules->files);
    g_free(rules);
}

bool ts_rules_are_stale(const TsRules *rules, const char *path, TsWorkbench *workbench)
{
    bool stale = !ts_equal(rules->files.items[0].path, path);
    for (size_t i = 0; i < rules->files.count; i++) {
        const TsRuleFile *file = &rules->files.items[i];
        stale |= ts_file_mark(file->path).state != file->state ||
                 ts_workbench_find(workbench, file->path) != (file->is_open ? file->map : NULL);
    }
    return stale;
}
