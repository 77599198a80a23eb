#include "sim/run_play.h"

#include "base/i18n.h"
#include "base/text.h"

static int find_action(const TsProject *project, const char *name)
{
    int exact = ts_project_action(project, name);
    for (size_t i = 0; exact < 0 && i < project->actions.count; i++) {
        if (ts_equal_any_case(project->actions.items[i].name, name)) {
            return (int)i;
        }
    }
    return exact;
}

static bool refuse_action(const TsRun *run, const TsRunLine *line, const TsProject *project,
                          TsReport *report)
{
    TsNearest nearest = {.wanted = line->action};
    for (size_t i = 0; i < project->actions.count; i++) {
        ts_nearest_offer(&nearest, project->actions.items[i].name);
    }
    return ts_fail(report, run->path, line->line, _("unknown action \"%s\"%s"), line->action,
                   ts_nearest_hint(&nearest).text);
}

static bool check_actions(const TsRun *run, const TsProject *project, TsReport *report)
{
    for (size_t i = 0; i < run->remarks.count; i++) {
        const TsRunRemark *remark = &run->remarks.items[i];
        if (find_action(project, remark->words[0]) >= 0 ||
            find_action(project, remark->words[1]) >= 0) {
            return ts_fail(report, run->path, remark->line,
                           _("a line for an action starts with its tick, such as \"30 jump 1\""));
        }
        /* With its expectation skipped, a run would pass whatever happens. */
        TsNearest nearest = {.wanted = remark->words[0]};
        ts_nearest_offer(&nearest, "expect");
        if (nearest.best) {
            ts_warn(report, run->path, remark->line, _("the line \"%s\" is skipped%s"),
                    remark->words[0], ts_nearest_hint(&nearest).text);
        }
    }
    for (size_t i = 0; i < run->lines.count; i++) {
        const TsRunLine *line = &run->lines.items[i];
        if (line->kind == TS_RUN_ACTION && find_action(project, line->action) < 0) {
            return refuse_action(run, line, project, report);
        }
    }
    return true;
}

/* These two pass over what the launch does not take from the run. */
static bool finds_its_map(const TsRun *run, const TsLaunch *launch, const TsProject *project,
                          TsReport *report)
{
    int line = run->saved_game ? run->saved_game_line : run->map_line;
    char *map = line && launch->map == run->launch.map ? ts_launch_map(project, launch) : NULL;
    bool is_there = !map || ts_files_kind(project->files, map) == TS_FILE_REGULAR;
    free(map);
    return is_there || ts_fail(report, run->path, line,
                               _("the run starts on the map \"%s\", which is not there"),
                               run->saved_game ? run->saved_game->map : launch->map);
}

static bool finds_its_player(const TsRun *run, const TsLaunch *launch, const TsProject *project,
                             TsReport *report)
{
    const char *prefab = run->launch.start.player;
    return !prefab || prefab != launch->start.player || ts_table_get(&project->prefabs, prefab) ||
           ts_fail(report, run->path, run->player_line,
                   _("the run is played as the prefab \"%s\", which is not there"), prefab);
}

void ts_run_check(const TsRun *run, const TsProject *project, TsReport *report)
{
    TsLaunch launch = run->launch;
    launch.path = project->path;
    finds_its_map(run, &launch, project, report);
    finds_its_player(run, &launch, project, report);
    check_actions(run, project, report);
}

TsWorld *ts_run_launch(const TsRun *run, const TsLaunch *launch, const TsFiles *files,
                       TsAssets *assets, TsReport *report)
{
    TsReport faults = {0};
    TsWorld *world = ts_runner_launch(files, assets, launch, &faults);
    TsProject *project = !world && run && ts_project_is_named_by(files, launch->path)
                             ? ts_project_open(files, launch->path, NULL)
                             : NULL;
    if (!project || (finds_its_map(run, launch, project, report) &&
                     finds_its_player(run, launch, project, report))) {
        ts_report_merge(report, &faults, TS_ERROR);
    }
    ts_project_free(project);
    ts_report_free(&faults);
    return world;
}

static bool start_alike(const TsLaunch *a, const TsLaunch *b)
{
    return a->seed == b->seed && ts_equal(a->start.player, b->start.player) &&
           a->start.placed == b->start.placed &&
           (!a->start.placed || ts_vec_is_zero(ts_vec_sub(a->start.at, b->start.at)));
}

bool ts_playback_start(TsPlayback *playback, const TsRun *run, const TsWorld *world,
                       const TsLaunch *launch, TsReport *report)
{
    *playback = (TsPlayback){
        .run = run,
        .comparing = run->engine == TS_ENGINE_VERSION && run->digest == world->content->digest &&
                     start_alike(&run->launch, launch),
    };
    return check_actions(run, world->content->project, report);
}

static const TsRunLine *line_due(const TsPlayback *playback, size_t index, const TsWorld *world)
{
    const TsRun *run = playback->run;
    bool due =
        index < run->lines.count && run->lines.items[index].tick <= ts_world_game(world)->tick;
    return due ? &run->lines.items[index] : NULL;
}

static const TsHealth *health_of(const TsWorld *world, TsEntity entity)
{
    return ts_ecs_get(&world->ecs, entity, TS_HEALTH);
}

static void take_vitals(TsPlayback *playback, const TsWorld *world)
{
    for (int i = 0; !playback->hurt_at && i < TS_MOST_PLAYERS; i++) {
        TsEntity player = ts_world_player(world, i + 1);
        const TsHealth *health = player.generation ? health_of(world, player) : NULL;
        playback->vitals[i] = (TsVitals){player, health ? health->current : 0};
    }
}

/* Health that goes with a lower maximum is no wound. A player without health dies by vanishing. */
static void note_damage(TsPlayback *playback, const TsWorld *world)
{
    for (int i = 0; !playback->hurt_at && i < TS_MOST_PLAYERS; i++) {
        const TsVitals *before = &playback->vitals[i];
        const TsHealth *now = before->entity.generation ? health_of(world, before->entity) : NULL;
        if (now ? now->current < ts_min(before->health, now->max)
                : before->entity.generation && !ts_world_player(world, i + 1).generation) {
            playback->hurt_at = ts_world_game(world)->tick;
            playback->hurt_player = i + 1;
        }
    }
}

static TsCommands take_lines(TsPlayback *playback, const TsWorld *world, int32_t tick)
{
    take_vitals(playback, world);
    TsCommands commands = playback->held;
    uint32_t pressed[TS_MOST_PLAYERS] = {0};
    for (const TsRunLine *line;
         (line = line_due(playback, playback->next, world)) && line->tick <= tick;
         playback->next++) {
        TsCommand *held = &playback->held.players[line->player];
        TsCommand *now = &commands.players[line->player];
        if (line->kind == TS_RUN_ACTION) {
            int action = find_action(world->content->project, line->action);
            if (action < 0) { /* it was removed during a playtest */
                continue;
            }
            held->actions[action] = (uint8_t)line->value;
            if (line->value || !(pressed[line->player] >> action & 1)) {
                now->actions[action] = held->actions[action];
            }
            pressed[line->player] |= (uint32_t)(line->value != 0) << action;
        } else if (line->kind == TS_RUN_ANSWER) {
            now->answers = true;
            now->answer = line->value;
        } else if (line->kind == TS_RUN_CONTENT) {
            playback->comparing &= line->hash == world->content->digest;
        } else if (line->kind != TS_RUN_HASH) {
            now->aiming = held->aiming = line->kind == TS_RUN_AIM;
            now->aim = held->aim = (int16_t)line->value;
        }
    }
    return commands;
}

TsCommands ts_playback_commands(TsPlayback *playback, const TsWorld *world)
{
    return take_lines(playback, world, ts_world_game(world)->tick);
}

void ts_playback_skip(TsPlayback *playback, const TsWorld *world)
{
    *playback = (TsPlayback){playback->run};
    take_lines(playback, world, ts_world_game(world)->tick - 1);
}

bool ts_playback_compare(TsPlayback *playback, const TsWorld *world, TsReport *report)
{
    note_damage(playback, world);
    const TsRunLine *line;
    for (size_t i = playback->next; playback->comparing && (line = line_due(playback, i, world));
         i++) {
        if (line->kind != TS_RUN_HASH) {
            continue;
        }
        if (line->hash != ts_world_hash(world)) {
            playback->comparing = false;
            return ts_fail(report, playback->run->path, line->line,
                           _("the game diverges at tick %d; it last agreed at tick %d"),
                           (int)line->tick, (int)playback->agreed);
        }
        playback->agreed = line->tick;
    }
    return true;
}
