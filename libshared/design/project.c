#include "design/project.h"

#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "design/project_sections.h"

int ts_project_material(const TsProject *project, const char *name)
{
    for (size_t i = 0; i < project->materials.count; i++) {
        if (ts_is_word(name, project->materials.items[i].name)) {
            return (int)i;
        }
    }
    return -1;
}

int ts_project_action(const TsProject *project, const char *name)
{
    for (size_t i = 0; i < project->actions.count; i++) {
        if (ts_is_word(name, project->actions.items[i].name)) {
            return (int)i;
        }
    }
    return -1;
}

uint32_t ts_project_action_bits(const TsProject *project, const char *names)
{
    uint32_t bits = 0;
    for (char *word = NULL; names && (word = ts_next_word(&names)); free(word)) {
        int action = ts_project_action(project, word);
        bits |= action < 0 ? 0 : 1U << action;
    }
    return bits;
}

int ts_project_sound(const TsProject *project, const char *name)
{
    for (size_t i = 0; i < project->sounds.count; i++) {
        if (ts_is_word(name, project->sounds.items[i].name)) {
            return (int)i;
        }
    }
    return -1;
}

static const char *keep(TsProject *project, char *text)
{
    const char *kept = ts_arena_strdup(&project->arena, text);
    free(text);
    return kept;
}

static bool read_settings(TsProject *project, const char *path, TsXml **kept, TsReport *report)
{
    const TsXml *xml = *kept = ts_design_load(project->files, path, TS_DESIGN_PROJECT, report);
    const TsXmlNode *game = xml ? ts_xml_child(xml->root, "game") : NULL;
    project->game_line = game ? game->line : 0;
    return xml && ts_sections_read(project, xml, report);
}

static int by_stem(const void *a, const void *b)
{
    return strcmp(ts_path_name(*(char *const *)a), ts_path_name(*(char *const *)b));
}

static bool list_prefabs(TsProject *project, const char *folder, TsReport *report)
{
    TsStrings paths = {0};
    ts_files_list(project->files, folder, TS_PREFAB_EXTENSION, &paths);
    ts_sort(paths.items, paths.count, sizeof *paths.items, by_stem);
    bool good = true;
    for (size_t i = 0; i < paths.count; i++) {
        char *name = ts_path_stem(paths.items[i]);
        const char *first = ts_table_get(&project->prefabs, name);
        if (!first) {
            ts_table_set(&project->prefabs, name, ts_strdup(paths.items[i]));
        } else if (!ts_path_is_standard(folder)) {
            good = ts_fail(report, paths.items[i], 0,
                           _("the prefab name \"%s\" is already taken by %s"), name, first);
        }
        free(name);
    }
    ts_strings_free(&paths);
    return good;
}

bool ts_project_is_named_by(const TsFiles *files, const char *path)
{
    return ts_files_kind(files, path) == TS_FILE_FOLDER ||
           ts_equal_any_case(ts_path_name(path), TS_PROJECT_FILE);
}

char *ts_project_locate(const TsFiles *files, const char *path)
{
    if (ts_equal_any_case(ts_path_name(path), TS_PROJECT_FILE)) {
        return ts_path_clean(path);
    }
    bool is_folder = ts_files_kind(files, path) == TS_FILE_FOLDER;
    char *folder = is_folder ? ts_path_clean(path) : ts_path_folder(path);
    for (;;) {
        char *candidate = ts_path_join(folder, TS_PROJECT_FILE);
        char *absolute = ts_disk_absolute(folder);
        bool at_top = !*ts_path_name(absolute);
        char *parent = ts_path_folder(folder);
        free(absolute);
        free(folder);
        folder = parent;
        if (ts_files_kind(files, candidate) != TS_FILE_NONE) {
            free(folder);
            return candidate;
        }
        free(candidate);
        if (at_top) {
            free(folder);
            return NULL;
        }
    }
}

/* Reads the standard file, and finds the project's own. */
static bool start_project(TsProject *project, const char *path, TsReport *report)
{
    ts_sections_start(project);
    if (!read_settings(project, TS_STANDARD_ROOT TS_PROJECT_FILE, &project->standard_xml, report)) {
        return false;
    }
    project->first_map = NULL;
    project->path = keep(project, ts_project_locate(project->files, path));
    return project->path || ts_files_kind(project->files, path) != TS_FILE_FOLDER ||
           ts_fail(report, path, 0, _("this folder is not a project: it has no %s"),
                   TS_PROJECT_FILE);
}

static bool read_project(TsProject *project, TsReport *report)
{
    bool good = true;
    if (project->path) {
        project->folder = keep(project, ts_path_folder(project->path));
        good &= read_settings(project, project->path, &project->xml, report);
        good &= list_prefabs(project, project->folder, report);
    }
    return list_prefabs(project, TS_STANDARD_ROOT, report) && good;
}

static TsProject *open_project(const TsFiles *files, const char *path, bool anyway,
                               TsReport *report)
{
    TsProject *project = TS_NEW(TsProject);
    project->files = files;
    if (!start_project(project, path, report) || !(read_project(project, report) || anyway)) {
        ts_project_free(project);
        return NULL;
    }
    return project;
}

TsProject *ts_project_open(const TsFiles *files, const char *path, TsReport *report)
{
    return open_project(files, path, false, report);
}

TsProject *ts_project_open_anyway(const TsFiles *files, const char *path, TsReport *report)
{
    return open_project(files, path, true, report);
}

TsProject *ts_project_share(TsProject *project)
{
    atomic_fetch_add(&project->sharers, 1);
    return project;
}

void ts_project_free(TsProject *project)
{
    if (project && atomic_fetch_sub(&project->sharers, 1) == 0) {
        ts_array_free(&project->mentions);
        ts_xml_free(project->standard_xml);
        ts_xml_free(project->xml);
        ts_table_free(&project->prefabs, free);
        ts_arena_free(&project->arena);
        free(project);
    }
}
