/* The order of the systems. What one of them creates or destroys takes effect before the next. */
#include "sim/spawn.h"
#include "sim/systems/systems.h"

/* While a conversation pauses the game, a step runs only the systems marked ANY_STEP or ALWAYS. */
typedef enum Phase {
    AT_START = 1,
    EACH_STEP = 2,
    PAUSED = 4,
    BOTH = AT_START | EACH_STEP,
    ANY_STEP = EACH_STEP | PAUSED,
    ALWAYS = BOTH | PAUSED,
} Phase;

typedef struct System {
    const char *name;
    void (*run)(TsWorld *world);
    Phase phase;
    /* A reactive system runs only when its collector has something, and finds that in the
     * workspace's `collected`. */
    bool reactive;
    TsCollector collector;
    /* The next system uses the rows that it noted, so its changes wait for that. */
    bool hands_on_rows;
} System;

#define ON(collector) true, TS_COLLECT_##collector

static const System SYSTEMS[] = {
    {"spawn", ts_spawn_placements, AT_START},
    {"recall", ts_recall, AT_START},
    {"forget", ts_remove_orphans, AT_START},
    {"attach", ts_place_children, AT_START},
    {"revive", ts_revive, EACH_STEP},
    {"thaw", ts_thaw, EACH_STEP},
    {"sleep", ts_wake_and_sleep, EACH_STEP},
    {"survey", ts_survey_space, ALWAYS},
    {"settle", ts_settle_bodies, BOTH, ON(NEW_BODIES)},
    {"commands", ts_read_commands, ANY_STEP},
    {"searches", ts_age_searches, EACH_STEP},
    {"watch", ts_watch_targets, EACH_STEP},
    {"think", ts_think, EACH_STEP},
    {"steer", ts_steer, EACH_STEP},
    {"guide", ts_guide_shots, EACH_STEP},
    {"drift", ts_drift, EACH_STEP},
    {"platforms", ts_move_platforms, EACH_STEP},
    {"move", ts_move_bodies, EACH_STEP, .hands_on_rows = true},
    {"collide", ts_collide_bodies, EACH_STEP},
    {"children", ts_carry_children, EACH_STEP},
    {"animate", ts_animate, EACH_STEP},
    {"hazards", ts_suffer_hazards, EACH_STEP},
    {"hits", ts_land_hits, EACH_STEP},
    {"shots", ts_spend_shots, EACH_STEP},
    {"emit", ts_run_emitters, EACH_STEP},
    {"age", ts_age, EACH_STEP},
    {"modifiers", ts_age_modifiers, EACH_STEP},
    {"bury", ts_bury, ANY_STEP, ON(CHANGED_HEALTH)},
    {"react", ts_hear_events, ANY_STEP},
    {"talk", ts_talk, ANY_STEP},
    {"orphans", ts_remove_orphans, ANY_STEP, ON(VANISHED)},
    {"particles", ts_move_particles, ANY_STEP},
    {"frame", ts_place_camera, AT_START},
    {"camera", ts_move_camera, ANY_STEP},
    {"outcome", ts_judge_outcome, EACH_STEP},
};

_Static_assert(TS_COUNT(SYSTEMS) <= TS_MOST_SYSTEMS, "a profile has a timer for each system");

const char *ts_system_name(size_t index)
{
    return index < TS_COUNT(SYSTEMS) ? SYSTEMS[index].name : NULL;
}

static void run_system(TsWorld *world, const System *system)
{
    if (system->reactive) {
        ts_ecs_take_collected(&world->ecs, system->collector, &world->work->collected);
        if (!world->work->collected.count) {
            return;
        }
    }
    ts_ecs_defer(&world->ecs);
    system->run(world);
    if (system->hands_on_rows) {
        return;
    }
    ts_ecs_flush(&world->ecs);
    if (world->work->unborn.count) {
        world->work->unborn.count = 0;
        world->work->listed_tags = 0;
    }
}

void ts_world_prepare(TsWorld *world, const TsCommands *commands, TsReport *report)
{
    if (!world->work) {
        world->work = TS_NEW(TsWorkspace);
    }
    TsWorkspace *work = world->work;
    work->commands = commands;
    work->report = report;
    work->events.count = work->heard = work->unborn.count = 0;
    work->listed_tags = 0;
    work->nav_ready = false;
    world->sounds.count = 0;
}

static void run_phase(TsWorld *world, Phase phase, const TsCommands *commands, TsReport *report,
                      TsProfile *profile)
{
    ts_world_prepare(world, commands, report);
    uint64_t before = profile ? profile->now() : 0;
    for (size_t i = 0; i < TS_COUNT(SYSTEMS); i++) {
        if (SYSTEMS[i].phase & phase) {
            run_system(world, &SYSTEMS[i]);
        }
        if (profile) {
            uint64_t after = profile->now();
            profile->spent[i] += after - before;
            before = after;
        }
    }
}

void ts_world_start(TsWorld *world)
{
    run_phase(world, AT_START, NULL, NULL, NULL);
}

void ts_world_step(TsWorld *world, const TsCommands *commands, TsReport *report, TsProfile *profile)
{
    run_phase(world, ts_world_talk(world)->pauses ? PAUSED : EACH_STEP, commands, report, profile);
    TsGame *game = ts_world_game(world);
    game->tick += game->tick < INT32_MAX;
}

bool ts_should_warn(TsWorld *world, uint64_t subject)
{
    if (!world->work->report || ts_index_find(&world->work->warned, subject)) {
        return false;
    }
    ts_index_set(&world->work->warned, subject, 0);
    return true;
}
