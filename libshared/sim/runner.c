#include "sim/runner.h"

#include "base/i18n.h"
#include "base/path.h"
#include "sim/enemies.h"
#include "sim/progress_take.h"

char *ts_launch_map(const TsProject *project, const TsLaunch *launch)
{
    if (launch->start.progress && project->folder) {
        return ts_path_join(project->folder, launch->start.progress->map);
    }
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
    char *map = ts_launch_map(project, launch);
    TsContent *content = ts_content_new(project, assets);
    TsStart start = launch->start;
    start.single_map = !launch->onward && !start.progress &&
                       (launch->map || !ts_project_is_named_by(files, launch->path));
    bool loaded = map ? ts_content_load_map(content, map, &start, report)
                      : ts_fail(report, project->path, 0,
                                _("the project names no map to start on: <game> needs a \"map\""));
    if (loaded && launch->without_enemies) {
        ts_content_leave_out_enemies(content);
    }
    TsWorld *world = loaded ? ts_world_new(content, launch->seed) : NULL;
    ts_content_unref(content);
    free(map);
    return world;
}

TsWorld *ts_runner_travel(const TsWorld *world, TsReport *report)
{
    const TsContent *old = world->content;
    TsProgress *progress = ts_progress_take(world);
    TsStart start = old->start;
    start.placed = false;
    start.progress = progress;
    TsContent *content = ts_content_new(ts_project_share(old->project), old->assets);
    free(content->root);
    content->root = ts_strdup(old->root);
    char *map =
        ts_path_join(old->project->folder ? old->project->folder : old->root, progress->map);
    bool loaded = ts_content_load_map(content, map, &start, report);
    if (loaded && ts_content_lacks_enemies(old)) {
        ts_content_leave_out_enemies(content);
    }
    TsWorld *next = loaded ? ts_world_new(content, progress->random.state) : NULL;
    free(map);
    ts_content_unref(content);
    ts_progress_free(progress);
    return next;
}

bool ts_runner_follow(TsWorld **world, TsReport *report)
{
    if (!ts_world_is_leaving(*world)) {
        return true;
    }
    TsWorld *next = ts_runner_travel(*world, report);
    if (next) {
        ts_world_free(*world);
        *world = next;
    }
    return next != NULL;
}
