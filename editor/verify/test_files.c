#include "editor/verify/test_files.h"

#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "design/prefab.h"
#include "editor/verify/runs.h"

/* Of the last header line that starts with `word`, which is the one that counts. */
static int line_of(const TsProject *project, const TsRun *run, const char *word)
{
    TsBuffer text = {0};
    ts_files_try_read(project->files, run->path, &text);
    ts_text_to_utf8(&text);
    int found = 0;
    const char *at = ts_buffer_text(&text);
    for (int line = 1; *at; line++) {
        at += strspn(at, " \t");
        g_autofree char *first = g_strndup(at, strcspn(at, " \t\r\n"));
        found = ts_is_word(first, word) ? line : found;
        at += strcspn(at, "\r\n");
        at += (*at != '\0') + (at[0] == '\r' && at[1] == '\n');
    }
    ts_buffer_free(&text);
    return found;
}

static void check_map(const TsProject *project, const TsRun *run, TsReport *report)
{
    const char *map = run->saved_game ? run->saved_game->map : run->launch.map;
    g_autofree char *path = map ? ts_path_join(project->folder, map) : NULL;
    if (path && ts_files_kind(project->files, path) != TS_FILE_REGULAR) {
        ts_warn(report, run->path, line_of(project, run, run->saved_game ? "saved-game" : "map"),
                _("there is no file %s"), path);
    }
}

static void check_player(const TsProject *project, const TsRun *run, TsReport *report)
{
    const char *name = run->launch.start.player;
    if (name && !ts_table_get(&project->prefabs, name)) {
        TsNearest nearest = {.best = ts_prefab_nearest(project, name)};
        ts_warn(report, run->path, line_of(project, run, "player"),
                _("there is no prefab \"%s\" for the player%s"), name,
                ts_nearest_hint(&nearest).text);
    }
}

static void check_action(const TsProject *project, const TsRun *run, const TsRunLine *line,
                         TsReport *report)
{
    TsNearest nearest = {.wanted = line->action};
    for (size_t i = 0; i < project->actions.count; i++) {
        if (ts_equal_any_case(project->actions.items[i].name, line->action)) {
            return;
        }
        ts_nearest_offer(&nearest, project->actions.items[i].name);
    }
    ts_warn(report, run->path, line->line, _("unknown action \"%s\"%s"), line->action,
            ts_nearest_hint(&nearest).text);
}

/* A renamed action may stand on thousands of lines, so each is looked at once. */
static void check_actions(const TsProject *project, const TsRun *run, TsReport *report)
{
    TsTable seen = {0};
    for (size_t i = 0; i < run->lines.count; i++) {
        const TsRunLine *line = &run->lines.items[i];
        if (line->kind == TS_RUN_ACTION && !ts_table_find(&seen, line->action)) {
            ts_table_set(&seen, line->action, NULL);
            check_action(project, run, line, report);
        }
    }
    ts_table_free(&seen, NULL);
}

static void check_test(const TsProject *project, const char *path, TsReport *report)
{
    TsReport faults = {0};
    TsRun *run = ts_run_read(project->files, path, &faults);
    ts_report_merge(report, &faults, TS_WARNING);
    ts_report_free(&faults);
    if (!run) {
        return;
    }
    /* Any text reads as a run, since unknown header lines are skipped. */
    if (!run->expectations.count) {
        ts_warn(report, path, 0, _("a test needs an expectation, such as the line \"expect won\""));
    }
    check_map(project, run, report);
    check_player(project, run, report);
    check_actions(project, run, report);
    ts_run_free(run);
}

void ts_check_test_files(const TsProject *project, TsReport *report)
{
    TsStrings paths = {0};
    ts_list_runs(project, &paths);
    for (size_t i = 0; i < paths.count; i++) {
        check_test(project, paths.items[i], report);
    }
    ts_strings_free(&paths);
}
