#include "editor/verify/check.h"

#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/verify/actions.h"
#include "editor/verify/levels.h"
#include "editor/verify/properties.h"
#include "editor/verify/scripts.h"
#include "editor/verify/settings.h"
#include "editor/verify/survey.h"
#include "editor/verify/test_files.h"
#include "editor/verify/unused.h"
#include "map/map.h"

typedef struct Checker {
    const TsFiles *files;
    TsMedia media;
    TsReport *report;
    TsProject *project;
    TsCheckOptions options;
    TsSurvey survey;
    TsUses uses;
    TsStrings paths;   /* of all the project's files */
    TsStrings levels;  /* the maps that place something, other than backdrops and rules */
    bool is_visiting;  /* a file of another project */
    bool only_surveys; /* the report is not shown, so no sound need be decoded */
} Checker;

static void on_mention(void *observer, const TsMention *mention)
{
    Checker *checker = observer;
    ts_survey_mention(&checker->survey, mention);
    ts_uses_mention(&checker->uses, checker->project, mention);
    if (mention->field->translated) {
        ts_check_named_actions(checker->project, mention, checker->report);
    } else if (ts_field_is_path(mention->field) && !checker->only_surveys) {
        char *path = ts_path_resolve(mention->file, mention->text);
        ts_check_media(&checker->media, mention, path, checker->report);
        free(path);
    }
}

/* Each file gets content of its own, as each level does in the game. */
static TsContent *new_content(Checker *checker)
{
    TsContent *content = ts_content_new(ts_project_share(checker->project), checker->media.assets);
    content->on_mention = on_mention;
    content->observer = checker;
    content->goes_on = true;
    return content;
}

static void finish_with(Checker *checker, TsContent *content)
{
    ts_survey_content(&checker->survey, content);
    ts_uses_content(&checker->uses, content);
    if (checker->options.texts) {
        ts_texts_gather(checker->options.texts, content);
    }
    ts_content_unref(content);
}

/* Without the project's variables and actions, good files would seem full of errors. */
static bool can_compile(const Checker *checker)
{
    return checker->project->xml || !checker->project->path;
}

static bool is_backdrop(const TsProject *project, const char *path)
{
    char *absolute = ts_disk_absolute(path);
    bool found = false;
    for (size_t i = 0; i < project->screens.count; i++) {
        const char *map = project->screens.items[i].map;
        char *shown = map ? ts_disk_absolute(map) : NULL;
        found |= ts_equal(shown, absolute);
        free(shown);
    }
    free(absolute);
    return found;
}

static void check_map(Checker *checker, const TsContent *content, const char *path)
{
    ts_check_properties(content, checker->report);
    ts_uses_tiled(&checker->uses, content->map->file);
    if (content->placed_objects.count && !checker->is_visiting &&
        !ts_map_is_of_rules(content->map) && !is_backdrop(checker->project, path)) {
        ts_array_push(&checker->levels, ts_strdup(path));
    }
}

static void check_tiled_file(Checker *checker, const char *path)
{
    bool is_map = ts_path_has_extension(path, ".tmx") || ts_path_has_extension(path, ".tmj");
    if (!is_map || !can_compile(checker)) {
        TsTiledFile *file =
            ts_tiled_load(checker->media.assets, path, TS_TILED_ANY, checker->report);
        is_map = file && file->kind == TS_TILED_MAP;
        if (file) {
            ts_uses_tiled(&checker->uses, file);
        }
        ts_tiled_free(file);
    }
    if (is_map && can_compile(checker)) {
        TsContent *content = new_content(checker);
        /* Any start will do, and saves the search for one. */
        ts_content_load_map(content, path, &(TsStart){.placed = true}, checker->report);
        if (content->map) {
            check_map(checker, content, path);
        }
        finish_with(checker, content);
    }
}

static bool is_design_file(const char *path)
{
    return ts_path_has_extension(path, TS_PREFAB_EXTENSION) ||
           ts_path_has_extension(path, TS_BRAIN_EXTENSION);
}

static bool is_script(const char *path)
{
    return ts_path_has_extension(path, ".lua");
}

/* The names in its quotes are checked with each entity that runs it. */
static void check_script_file(const Checker *checker, const char *path)
{
    TsBuffer text = {0};
    if (ts_files_read(checker->files, path, &text, checker->report)) {
        ts_text_to_utf8(&text);
        ts_check_script_text(checker->project, NULL, ts_buffer_text(&text), path, checker->report);
    }
    ts_buffer_free(&text);
}

static void check_file(Checker *checker, const char *path)
{
    if (is_script(path)) {
        check_script_file(checker, path);
    } else if (!is_design_file(path)) {
        check_tiled_file(checker, path);
    } else if (can_compile(checker)) {
        TsContent *content = new_content(checker);
        ts_content_load_design(content, path, checker->report);
        finish_with(checker, content);
    } else {
        bool is_brain = ts_path_has_extension(path, TS_BRAIN_EXTENSION);
        ts_xml_free(ts_design_load(checker->files, path,
                                   is_brain ? TS_DESIGN_BRAIN : TS_DESIGN_PREFAB, checker->report));
    }
}

/* A file of another project, such as one in a folder within this one, is checked as part of that.
 */
static void check_member(Checker *checker, const char *path)
{
    TsProject *project = checker->project;
    char *home = ts_project_locate(checker->files, path);
    checker->is_visiting = !ts_equal(home, project->path);
    if (checker->is_visiting) {
        checker->project = ts_project_open_anyway(checker->files, path, checker->report);
    }
    if (checker->project) {
        check_file(checker, path);
    }
    if (checker->project != project) {
        ts_project_free(checker->project);
        checker->project = project;
    }
    checker->is_visiting = false;
    free(home);
}

static void check_settings(Checker *checker)
{
    const TsProject *project = checker->project;
    TsContent *content = new_content(checker);
    ts_content_load_project(content, checker->report);
    if (!checker->only_surveys) {
        ts_check_settings(content, &checker->media, checker->report);
    }
    finish_with(checker, content);
    if (!project->first_map) {
        ts_warn(checker->report, project->path, 0,
                _("the project names no map to start on: <game> needs a \"map\""));
    } else if (ts_files_kind(checker->files, project->first_map) != TS_FILE_REGULAR) {
        ts_missing(checker->report, project->path, project->game_line, _("there is no file %s"),
                   project->first_map);
    } else {
        check_member(checker, project->first_map);
    }
}

static bool is_cancelled(const Checker *checker)
{
    return checker->options.cancelled && *checker->options.cancelled;
}

static void check_project(Checker *checker)
{
    const TsProject *project = checker->project;
    if (project->xml) {
        check_settings(checker);
    }
    ts_files_list(checker->files, project->folder, NULL, &checker->paths);
    for (size_t i = 0; i < checker->paths.count && !is_cancelled(checker); i++) {
        const char *file = checker->paths.items[i];
        if ((ts_tiled_has_extension(file) || is_design_file(file) || is_script(file)) &&
            !ts_equal(file, project->first_map)) {
            check_member(checker, file);
        }
    }
}

/* Their tags and signals count even before a map has them. */
static void survey_standard_prefabs(Checker *checker)
{
    const TsTable *prefabs = &checker->project->prefabs;
    TsContent *content = new_content(checker);
    for (size_t i = 0; i < prefabs->entries.count; i++) {
        if (ts_path_is_standard(prefabs->entries.items[i].value)) {
            ts_content_load_prefab(content, prefabs->entries.items[i].key, NULL);
        }
    }
    ts_survey_content(&checker->survey, content);
    ts_content_unref(content);
}

/* A name in the one file `only`, which may be NULL, can be given anywhere in its project. */
static void check_names(Checker *checker, const char *only)
{
    TsReport *report = checker->report;
    TsReport elsewhere = {0};
    checker->report = &elsewhere;
    checker->only_surveys = true;
    if (only && checker->project->path) {
        check_project(checker);
    }
    survey_standard_prefabs(checker);
    ts_check_levels(checker->project, checker->media.assets, &checker->levels,
                    checker->options.cancelled, &checker->survey.problems);
    bool is_complete =
        checker->project->path && !ts_report_errors(report) && !ts_report_errors(&elsewhere);
    ts_survey_report(&checker->survey, only, is_complete, report);
    checker->report = report;
    ts_report_free(&elsewhere);
}

/* Its files are there for every other project to use. */
static bool is_the_standard_project(const TsProject *project)
{
    return project->xml && ts_equal(ts_buffer_text(&project->xml->source),
                                    ts_buffer_text(&project->standard_xml->source));
}

void ts_check_with(const TsFiles *files, const char *path, TsCheckOptions options, TsReport *report)
{
    TsProject *project = ts_project_open_anyway(files, path, report);
    if (!project) {
        return;
    }
    TsSoundVerdicts sounds = {0};
    TsMedia media = {ts_assets_new(files), options.sounds ? options.sounds : &sounds};
    Checker checker = {files, media, report, project, options};
    bool is_whole = ts_project_is_named_by(files, path);
    if (is_whole) {
        check_project(&checker);
    } else {
        check_file(&checker, path);
    }
    /* A brain wants nothing until it is seen in the prefabs that use it. */
    bool may_want = is_whole || is_design_file(path) || is_script(path) || checker.levels.count ||
                    checker.survey.ledger.wants.entries.count;
    if (may_want && can_compile(&checker)) {
        check_names(&checker, is_whole ? NULL : path);
    }
    if (is_whole && can_compile(&checker) && !options.spares_unused && !is_cancelled(&checker) &&
        !is_the_standard_project(project)) {
        ts_check_test_files(project, report);
        ts_uses_report(&checker.uses, project, &checker.paths, !ts_report_errors(report), report);
    }
    ts_survey_free(&checker.survey);
    ts_uses_free(&checker.uses);
    ts_strings_free(&checker.paths);
    ts_strings_free(&checker.levels);
    ts_sound_verdicts_free(&sounds);
    ts_assets_free(checker.media.assets);
    ts_project_free(project);
}

bool ts_check(const TsFiles *files, const char *path, TsReport *report)
{
    ts_check_with(files, path, (TsCheckOptions){0}, report);
    ts_report_make_strict(report);
    return !ts_report_errors(report);
}

void ts_check_project_file(TsAssets *assets, const char *path, TsReport *report)
{
    TsProject *project = ts_project_open_anyway(ts_assets_files(assets), path, report);
    if (project) {
        TsContent *content = ts_content_new(project, assets);
        content->goes_on = true;
        ts_content_load_project(content, report);
        ts_check_settings(content, NULL, report);
        ts_content_unref(content);
    }
}
