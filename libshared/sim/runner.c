#include "sim/runner.h"

#include "base/i18n.h"
#include "base/path.h"

/* To free(). NULL when the project names no map. */
static char *choose_map(const TsProject *project, const TsLaunch *launch)
{
    if (!launch->map) {
        return ts_strdup(ts_project_is_named_by(project->files, launch->path) ? project->first_map
                                                                              : launch->path);
    }
    char *in_project = ts_path_join(project->folder ? project->folder : ".", launch->map);
    if (ts_files_kind(project->files, in_project) != TS_FILE_NONE ||
        ts_files_kind(project->files, launch->map) == TS_FILE_NONE) {
        return in_project;
    }
    free(in_project);
    return ts_strdup(launch->map);
}

TsWorld *ts_runner_launch(const TsFiles *files, TsAssets *assets, const TsLaunch *launch,
                          TsReport *report)
{
    TsProject *project = ts_project_open(files, launch->path, report);
    if (!project) {
        return NULL;
    }
    char *map = choose_map(project, launch);
    TsContent *content = ts_content_new(project, assets);
    bool loaded = map ? ts_content_load_map(content, map, &launch->start, report)
                      : ts_fail(report, project->path, 0,
                                _("the project names no map to start on: <game> needs a \"map\""));
    TsWorld *world = loaded ? ts_world_new(content, launch->seed) : NULL;
    ts_content_unref(content);
    free(map);
    return world;
}
