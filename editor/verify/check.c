#include "editor/verify/check.h"

#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/verify/settings.h"
#include "map/map.h"
#include "sim/content.h"

typedef struct Checker {
    const TsFiles *files;
    TsAssets *assets;
    TsReport *report;
    TsProject *project; /* when a whole one is checked */
    TsTexts *texts;     /* may be NULL */
} Checker;

static void finish_with(const Checker *checker, TsContent *content)
{
    if (content && checker->texts) {
        ts_texts_gather(checker->texts, content);
    }
    ts_content_unref(content);
}

/* Each file gets content of its own, as each level does in the game. */
static TsContent *content_for(const Checker *checker, const char *path)
{
    char *home = ts_project_locate(checker->files, path);
    TsProject *project = checker->project && ts_equal(home, checker->project->path)
                             ? ts_project_share(checker->project)
                             : ts_project_open(checker->files, path, checker->report);
    free(home);
    return project ? ts_content_new(project, checker->assets) : NULL;
}

static void check_tiled_file(const Checker *checker, const char *path)
{
    bool is_map = ts_path_has_extension(path, ".tmx") || ts_path_has_extension(path, ".tmj");
    if (!is_map) {
        TsTiledFile *file = ts_tiled_load(checker->assets, path, TS_TILED_ANY, checker->report);
        is_map = file && file->kind == TS_TILED_MAP;
        ts_tiled_free(file);
    }
    TsContent *content = is_map ? content_for(checker, path) : NULL;
    if (content) {
        /* Any start will do, and saves the search for one. */
        ts_content_load_map(content, path, &(TsStart){.placed = true}, checker->report);
    }
    finish_with(checker, content);
}

static bool is_design_file(const char *path)
{
    return ts_path_has_extension(path, TS_PREFAB_EXTENSION) ||
           ts_path_has_extension(path, TS_BRAIN_EXTENSION);
}

static void check_file(const Checker *checker, const char *path)
{
    if (!is_design_file(path)) {
        check_tiled_file(checker, path);
        return;
    }
    TsContent *content = content_for(checker, path);
    if (content) {
        ts_content_load_design(content, path, checker->report);
    }
    finish_with(checker, content);
}

static void check_project(Checker *checker, const char *path)
{
    TsProject *project = ts_project_open(checker->files, path, checker->report);
    if (!project) {
        return;
    }
    checker->project = project;
    TsContent *content = ts_content_new(ts_project_share(project), checker->assets);
    ts_content_load_project(content, checker->report);
    ts_check_settings(content, checker->report);
    finish_with(checker, content);
    if (!project->first_map) {
        ts_warn(checker->report, project->path, 0,
                _("the project names no map to start on: <game> needs a \"map\""));
    } else if (ts_files_kind(checker->files, project->first_map) != TS_FILE_REGULAR) {
        ts_missing(checker->report, project->path, project->game_line, _("there is no file %s"),
                   project->first_map);
    } else {
        check_file(checker, project->first_map);
    }
    TsStrings paths = {0};
    ts_files_list(checker->files, project->folder, NULL, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        const char *file = paths.items[i];
        if ((ts_tiled_has_extension(file) || is_design_file(file)) &&
            !ts_equal(file, project->first_map)) {
            check_file(checker, file);
        }
    }
    ts_strings_free(&paths);
    ts_project_free(project);
}

void ts_check_gathering(const TsFiles *files, const char *path, TsTexts *texts, TsReport *report)
{
    Checker checker = {files, ts_assets_new(files), report, .texts = texts};
    if (ts_project_is_named_by(files, path)) {
        check_project(&checker, path);
    } else {
        check_file(&checker, path);
    }
    ts_assets_free(checker.assets);
}

bool ts_check(const TsFiles *files, const char *path, TsReport *report)
{
    ts_check_gathering(files, path, NULL, report);
    ts_report_make_strict(report);
    return !ts_report_errors(report);
}
