#include "editor/verify/solver.h"

#include <glib.h>

#include "asset/assets.h"
#include "base/i18n.h"
#include "base/path.h"
#include "editor/verify/solver_search.h"
#include "map/map.h"
#include "sim/run_record.h"

enum { STEPS_BEFORE_A_DRAFT = 100000 };

/* So many steps without a new place, at least, are a sign that there is none. */
enum { LEAST_STALL = 100000 };

/* For a route without damage: so many steps, or so many times what the first route took. */
enum { LEAST_CARE = 20000, CARE = 4 };

typedef struct Scribe {
    TsSolution *solution;
    TsEntity player;
    TsRecording recording;
    double health;
} Scribe;

static void note_player(Scribe *scribe, const TsWorld *world)
{
    TsSolution *solution = scribe->solution;
    const TsHealth *health = MAYBE(TsHealth, TS_HEALTH, scribe->player);
    if (health) {
        solution->hits += health->current < scribe->health;
        scribe->health = health->current;
    }
    if (ts_ecs_mask(&world->ecs, scribe->player)) {
        TsBox box = ts_world_bounds(world, scribe->player);
        solution->farthest = (TsVec){ts_box_centre(box).x, box.max.y};
        ts_array_push(&solution->path, ts_box_centre(box));
    }
}

static void note_step(void *context, const TsCommands *commands, const TsWorld *world)
{
    Scribe *scribe = context;
    ts_recording_add(&scribe->recording, commands, world);
    note_player(scribe, world);
    scribe->solution->ticks++;
}

static double distance_to_exit(const TsStudy *study, TsVec from)
{
    double least = INFINITY;
    for (size_t i = 0; i < study->things.count; i++) {
        TsBox box = study->things.items[i].box;
        TsVec nearest = {ts_clamp(from.x, box.min.x, box.max.x),
                         ts_clamp(from.y, box.min.y, box.max.y)};
        least = study->things.items[i].wins ? ts_min(least, ts_vec_distance(from, nearest)) : least;
    }
    return isinf(least) ? -1 : least;
}

static void note_way_out(const TsStudy *study, const TsWorld *start, const TsWorld *end,
                         TsSolution *solution)
{
    size_t next = 0;
    g_clear_pointer(&solution->way_out, free);
    for (const TsThing *thing; (thing = ts_next_touched(study, end, &next));) {
        if (thing->wins && study->endings > 1 && !solution->way_out) {
            solution->way_out = ts_strdup(ts_thing_name(thing, start));
        }
    }
    for (size_t i = 0; i < study->things.count; i++) {
        solution->shuns_way_back |= study->things.items[i].leads_back;
    }
}

/* The route is played once more from the start, as the game will play it, and recorded. */
static void write_route(const TsSearch *search, const TsWorld *start, const TsLaunch *launch,
                        TsSolution *solution)
{
    TsWorld *world = ts_world_clone(start);
    Scribe scribe = {solution, search->study.player};
    note_player(&scribe, world);
    ts_search_replay(search, search->winner != TS_NO_NODE ? search->winner : search->farthest,
                     world, note_step, &scribe);
    note_way_out(&search->study, start, world, solution);
    /* One who stops short lets go, so as not to walk on when the run is over. */
    if (search->winner == TS_NO_NODE) {
        ts_world_step(world, &(TsCommands){0}, NULL, NULL);
        ts_recording_add(&scribe.recording, &(TsCommands){0}, world);
    }
    TsBuffer text = {0};
    ts_recording_write(&scribe.recording, world, launch, &text);
    solution->run = ts_strdup(ts_buffer_text(&text));
    solution->distance_left = distance_to_exit(&search->study, solution->farthest);
    ts_buffer_free(&text);
    ts_recording_free(&scribe.recording);
    ts_world_free(world);
}

static TsSolveEnd end_of(const TsSearch *search)
{
    if (search->winner != TS_NO_NODE) {
        return TS_SOLVE_WON;
    }
    if (search->is_cancelled) {
        return TS_SOLVE_CANCELLED;
    }
    if (search->steps < search->options.budget) {
        return TS_SOLVE_OUT_OF_MOVES;
    }
    return search->steps - search->steps_at_new_place > MAX(search->steps / 4 * 3, LEAST_STALL)
               ? TS_SOLVE_STALLED
               : TS_SOLVE_OUT_OF_BUDGET;
}

static TsSolution *sum_up(const TsSearch *search, const TsWorld *world, const TsLaunch *launch)
{
    TsSolution *solution = TS_NEW(TsSolution);
    solution->end = end_of(search);
    solution->map = ts_strdup(world->content->map->file->path);
    solution->without_enemies = launch->without_enemies;
    solution->start = (TsStart){.placed = launch->start.placed, launch->start.at};
    solution->steps = search->steps;
    write_route(search, world, launch, solution);
    if (search->options.surveys) {
        ts_survey_footholds(search, solution);
    }
    return solution;
}

/* A designer learns more from a route that does not simply run through the spikes. */
static void prefer_unhurt(const TsSearch *first, const TsWorld *world, const TsLaunch *launch,
                          TsSolution *solution)
{
    TsSearch search;
    int64_t most = MAX(CARE * first->steps_at_win, LEAST_CARE);
    ts_search_begin(&search, world, &first->options);
    search.earlier_steps = first->steps;
    search.shuns_harm = true;
    while (search.winner == TS_NO_NODE && search.steps < most && ts_search_round(&search, false)) {
    }
    if (search.winner != TS_NO_NODE) {
        free(solution->run);
        solution->path.count = 0;
        solution->ticks = solution->hits = 0;
        write_route(&search, world, launch, solution);
    }
    solution->steps += search.steps;
    ts_search_free(&search);
}

/* Drafts come when it wins, when the survey gets on, and whenever the work has doubled. */
static TsSolution *solve_world(const TsWorld *world, const TsLaunch *launch,
                               const TsSolveOptions *options)
{
    TsSearch search;
    int64_t next_draft = STEPS_BEFORE_A_DRAFT;
    int drafted_stage = 0;
    ts_search_begin(&search, world, options);
    while (search.winner == TS_NO_NODE ? ts_search_round(&search, false)
                                       : options->surveys && ts_survey_round(&search)) {
        bool has_won = search.winner != TS_NO_NODE;
        int stage = has_won + (search.surveyed_rank > 0);
        if (options->on_draft && (options->surveys || !has_won) &&
            (stage > drafted_stage || search.steps >= next_draft)) {
            options->on_draft(sum_up(&search, world, launch), options->context);
            next_draft = 2 * search.steps;
            drafted_stage = stage;
        }
    }
    TsSolution *solution = sum_up(&search, world, launch);
    if (options->surveys && !search.is_cancelled) {
        solution->is_thorough |=
            solution->end == TS_SOLVE_OUT_OF_MOVES || solution->end == TS_SOLVE_STALLED;
        ts_survey_findings(&search, world, solution);
    }
    if (solution->end == TS_SOLVE_WON && solution->hits && !search.is_cancelled &&
        search.steps < search.options.budget) {
        prefer_unhurt(&search, world, launch, solution);
    }
    ts_search_free(&search);
    return solution;
}

/* With its map named, a launch plays that map alone. */
static TsWorld *launch_one_map(const TsFiles *files, TsAssets *assets, TsLaunch launch,
                               TsReport *report)
{
    TsReport said_again = {0};
    TsProject *project = !launch.map && ts_project_is_named_by(files, launch.path)
                             ? ts_project_open(files, launch.path, &said_again)
                             : NULL;
    char *first = project && project->first_map
                      ? ts_path_relative(project->folder, project->first_map)
                      : NULL;
    launch.map = first ? first : launch.map;
    launch.onward = false;
    memset(launch.start.bots, 0, sizeof launch.start.bots);
    TsWorld *world = ts_runner_launch(files, assets, &launch, report);
    free(first);
    ts_project_free(project);
    ts_report_free(&said_again);
    return world;
}

TsSolution *ts_solve(const TsFiles *files, const TsLaunch *launch, const TsSolveOptions *options,
                     TsReport *report)
{
    TsAssets *assets = ts_assets_new(files);
    TsWorld *world = launch_one_map(files, assets, *launch, report);
    TsSolution *solution = NULL;
    if (world && ts_ecs_has(&world->ecs, ts_world_player(world, 1), TS_BODY)) {
        solution = solve_world(world, launch, options);
    } else if (world) {
        ts_report_add(report, TS_ERROR, world->content->map->file->path, 0,
                      _("the solver needs a first player with a body"));
    }
    ts_world_free(world);
    ts_assets_free(assets);
    return solution;
}

void ts_solution_free(TsSolution *solution)
{
    if (!solution) {
        return;
    }
    for (size_t i = 0; i < solution->findings.count; i++) {
        free(solution->findings.items[i].text);
    }
    ts_array_free(&solution->findings);
    ts_array_free(&solution->footholds);
    ts_array_free(&solution->path);
    free(solution->run);
    free(solution->map);
    free(solution->way_out);
    free(solution);
}

static char *describe_route(const TsSolution *solution)
{
    double seconds = (double)solution->ticks / TS_TICKS_PER_SECOND;
    if (!solution->hits) {
        return ts_format(_("route found: it wins in %.1f s, unhurt"), seconds);
    }
    return ts_format(ts_ngettext("route found: it wins in %.1f s and is hurt once",
                                 "route found: it wins in %.1f s and is hurt %d times",
                                 (unsigned long)solution->hits),
                     seconds, (int)solution->hits);
}

static char *describe_attempt(const TsSolution *solution)
{
    static const char *const VERDICTS[] = {
        [TS_SOLVE_OUT_OF_MOVES] = N_("no route found with any move that the solver knows"),
        [TS_SOLVE_STALLED] = N_("no route found, and it had long stopped reaching new places"),
        [TS_SOLVE_OUT_OF_BUDGET] = N_("no route found within the budget"),
        [TS_SOLVE_CANCELLED] = N_("no route found before cancelling"),
    };
    const char *verdict = _(VERDICTS[solution->end]);
    int x = ts_floor(solution->farthest.x + 0.5);
    int y = ts_floor(solution->farthest.y + 0.5);
    return solution->distance_left < 0
               ? ts_format(_("%s: it got as far as %d,%d, and saw no goal or exit"), verdict, x, y)
               : ts_format(_("%s: it got as far as %d,%d, which is %d px from a goal or exit"),
                           verdict, x, y, (int)ts_floor(solution->distance_left + 0.5));
}

char *ts_solution_summary(const TsSolution *solution)
{
    char *text =
        solution->end == TS_SOLVE_WON ? describe_route(solution) : describe_attempt(solution);
    TsBuffer summary = {0};
    ts_buffer_puts(&summary, text);
    if (solution->end == TS_SOLVE_WON && solution->way_out) {
        ts_buffer_printf(&summary, _(" (by way of %s)"), solution->way_out);
    } else if (solution->end != TS_SOLVE_WON && solution->shuns_way_back) {
        ts_buffer_puts(&summary, _(" (an exit that leads back does not count)"));
    }
    if (solution->start.placed) {
        ts_buffer_printf(&summary, _(" (started at %d,%d)"), (int)ts_floor(solution->start.at.x),
                         (int)ts_floor(solution->start.at.y));
    }
    ts_buffer_puts(&summary, solution->without_enemies ? _(" (enemies left out)") : "");
    free(text);
    return ts_buffer_take(&summary);
}
